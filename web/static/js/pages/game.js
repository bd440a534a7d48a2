import { isKnown, readAll } from "../api.js";
import { wonBadge } from "../format.js";
import { ids } from "../page.js";
import { startPage } from "../site.js";

startPage(async () => {
  if (!isKnown()) return;
  for (const deal of await readAll(`games/${ids.slug}/numbered?won=true&limit=200`)) {
    const tile = document.querySelector(`[data-deal="${deal.id}"]`);
    tile?.classList.add("is-won");
    tile?.querySelector(".level")?.replaceWith(wonBadge());
  }
});
