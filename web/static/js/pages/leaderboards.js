import { call, isKnown, read } from "../api.js";
import { onceDealt } from "../dealing.js";
import { byId, element, fillWith } from "../dom.js";
import { dealTitle, deviceDate } from "../format.js";
import { COLUMNS, showBoard } from "../leaderboard.js";
import { _, query } from "../page.js";
import { startPage } from "../site.js";
import { link, muted } from "../widgets.js";

const filters = byId("which");
const { board, date, club } = filters.elements;

startPage(async () => {
  const dealId = query.get("deal");
  const deal = dealId && (await read(`deals/${encodeURIComponent(dealId)}`));
  const clubs = isKnown() ? (await read("clubs")).results : [];
  club.append(...clubs.map((/** @type {any} */ { id, name }) => new Option(name, id)));
  if (deal && !deal.date) board.prepend(new Option(dealTitle(deal), "deal"));
  board.value = deal ? (deal.date ? deal.game : "deal") : (query.get("board") ?? "day");
  board.value ||= "day";
  club.value = query.get("club") ?? "";
  club.selectedIndex = Math.max(0, club.selectedIndex);
  date.value = deal?.date ?? query.get("date") ?? deviceDate();
  date.max = deviceDate();
  filters.addEventListener("change", () => show(deal));
  filters.disabled = false;
  await show(deal);
});

/** @param {any} linkedDeal */
async function show(linkedDeal) {
  const among = club.value ? `?club=${club.value}` : "";
  const day = date.value || deviceDate();
  // Made anew, so that a late answer to an earlier choice lands off the page.
  const [dealLine, place] = [element("p"), element("div")];
  fillWith(byId("board"), dealLine, place);
  date.disabled = ["streaks", "deal"].includes(board.value);
  try {
    if (board.value === "streaks")
      return await showBoard(place, `leaderboards/streaks${among}`, COLUMNS.streaks);
    if (board.value === "day")
      return await showBoard(place, `leaderboards/daily/${day}${among}`, COLUMNS.day);
    const route = `daily/${day}/${board.value}`;
    const deal =
      board.value === "deal" ? linkedDeal : await onceDealt(place, () => call("GET", route));
    const par = deal.par_by ? _("Par {par}, set by {par_by}", deal) : _("Par {par}", deal);
    fillWith(dealLine, deal.par && `${par} · `, link(`/play/${deal.id}`, _("Play this deal")));
    return await showBoard(place, `deals/${deal.id}/leaderboard${among}`, COLUMNS.deal);
  } catch (/** @type {any} */ fault) {
    if (fault.status !== 404 && place.isConnected) throw fault;
    return fillWith(place, muted(_("No deals were dealt on this day."), "p"));
  }
}
