import { ids } from "../address.js";
import { byId } from "../dom.js";
import { wonBadge } from "../format.js";
import { takeOwnDeals } from "../own-deal.js";
import { bindPreferences } from "../preference-fields.js";
import { call, readAll } from "../server/api.js";
import { doWithout } from "../server/problems.js";
import { isKnown } from "../server/session.js";
import { startPage } from "../site.js";

bindPreferences(byId("new-deal"));
takeOwnDeals(ids[0]);
startPage(async () => {
  if (!isKnown()) return;
  const wanted = { slug: ids[0], won: true, limit: 200 };
  const won = readAll((cursor) => call("GET games/{slug}/numbered", { ...wanted, cursor }));
  for (const deal of (await won.catch(doWithout)) ?? []) {
    const tile = document.querySelector(`[data-deal="${deal.id}"]`);
    tile?.classList.add("is-won");
    tile?.querySelector(".level")?.replaceWith(wonBadge());
  }
});
