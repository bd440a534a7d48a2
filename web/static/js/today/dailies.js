// The day's deals, as tiles.

import { element, fillWith, within } from "../dom.js";
import { dealFacts, wonBadge } from "../format.js";
import { _, pathTo } from "../page.js";
import { showTable } from "./tiles.js";

/** @param {import("../device/day.js").Day} day */
export function showDailies({ dailies }) {
  for (const { deal, win, begunAt } of dailies) {
    if (!deal) continue;
    const tile = within(document, `.tile[data-game="${deal.game}"]`, HTMLAnchorElement);
    tile.href = pathTo(`/play/${deal.id}`);
    tile.classList.toggle("is-won", Boolean(win));
    showTable(tile, deal.piles);
    fillWith(
      within(tile, ".facts"),
      ...dealFacts(deal, false),
      win && wonBadge(),
      begunAt !== null && element("span", { class: "badge begun" }, _("Begun")),
    );
  }
}
