import { query } from "../address.js";
import { onceDealt } from "../dealing.js";
import { byId, element, enable, fillWith, input, within } from "../dom.js";
import { dealTitle } from "../format.js";
import { COLUMNS, showBoard } from "../leaderboard.js";
import { _ } from "../page.js";
import { call, read, readOwn } from "../server/api.js";
import { hasCode } from "../server/problems.js";
import { startPage } from "../site.js";
import { deviceDate } from "../time.js";
import { link, muted } from "../widgets.js";

const filters = byId("which");
const board = within(filters, "[name=board]", HTMLSelectElement);
const among = within(filters, "[name=club]", HTMLSelectElement);
const day = input(filters, "date");

startPage(async () => {
  const dealId = query.get("deal");
  const deal = dealId ? await read("GET deals/{deal_id}", { deal_id: dealId }) : null;
  const clubs = (await readOwn("GET clubs"))?.results ?? [];
  among.append(...clubs.map(({ id, name }) => new Option(name, id)));
  if (deal && !deal.date) board.prepend(new Option(dealTitle(deal), "deal"));
  board.value = deal ? (deal.date ? deal.game : "deal") : (query.get("board") ?? "day");
  board.value ||= "day";
  among.value = query.get("club") ?? "";
  among.selectedIndex = Math.max(0, among.selectedIndex);
  day.value = deal?.date ?? query.get("date") ?? deviceDate();
  day.max = deviceDate();
  filters.addEventListener("change", () => show(deal));
  enable("which", true);
  await show(deal);
});

/** @param {Api.Deal | null} linkedDeal */
async function show(linkedDeal) {
  const [club, date, slug] = [among.value || undefined, day.value || deviceDate(), board.value];
  // Made anew, so that a late answer to an earlier choice lands off the page.
  const [dealLine, place] = [element("p"), element("div")];
  fillWith(byId("board"), dealLine, place);
  day.disabled = ["streaks", "deal"].includes(slug);
  try {
    if (slug === "streaks") {
      await showBoard(place, COLUMNS.streaks, (offset) =>
        read("GET leaderboards/streaks", { club, offset }),
      );
    } else if (slug === "day") {
      await showBoard(place, COLUMNS.day, (offset) =>
        read("GET leaderboards/daily/{date}", { date, club, offset }),
      );
    } else {
      const daily = () => call("GET daily/{date}/{slug}", { date, slug });
      const deal = (slug === "deal" && linkedDeal) || (await onceDealt(place, daily));
      fillWith(dealLine, parText(deal), link(`/play/${deal.id}`, _("Play this deal")));
      await showBoard(place, COLUMNS.deal, (offset) =>
        read("GET deals/{deal_id}/leaderboard", { deal_id: deal.id, club, offset }),
      );
    }
  } catch (fault) {
    if (!hasCode(fault, "not_found") && place.isConnected) throw fault;
    fillWith(place, muted(_("No deals were dealt on this day."), "p"));
  }
}

/** @param {Api.Deal} deal */
function parText({ par, par_by }) {
  if (!par) return null;
  return `${par_by ? _("Par {par}, set by {par_by}", { par, par_by }) : _("Par {par}", { par })} · `;
}
