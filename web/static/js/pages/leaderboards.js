// The address says which board is shown: `board`, `date` and `club`, and any `deal` that led here.

import { leaveWayBack, query } from "../address.js";
import { onceDealt } from "../dealing.js";
import { byId, element, enable, fillWith, input, within } from "../dom.js";
import { dealTitle } from "../format.js";
import { COLUMNS, showBoard } from "../leaderboard.js";
import { _, pathTo } from "../page.js";
import { call, read, readOwn } from "../server/api.js";
import { hasCode } from "../server/problems.js";
import { startPage } from "../site.js";
import { deviceDate } from "../time.js";
import { link, muted } from "../widgets.js";

const filters = byId("which");
const board = within(filters, "[name=board]", HTMLSelectElement);
const among = within(filters, "[name=club]", HTMLSelectElement);
const day = input(filters, "date");

const UNDATED = ["streaks", "deal"];

/** @type {Api.Deal | null} One that is no daily, and so has an entry of its own among the boards. */
let linkedDeal = null;

startPage(async () => {
  const dealId = query.get("deal");
  const deal = dealId ? await read("GET deals/{deal_id}", { deal_id: dealId }) : null;
  const clubs = (await readOwn("GET clubs"))?.results ?? [];
  among.append(...clubs.map(({ id, name }) => new Option(name, id)));
  day.max = deviceDate();
  if (deal && !deal.date) {
    linkedDeal = deal;
    board.prepend(new Option(dealTitle(deal), "deal"));
  }
  readAddress();
  if (deal?.date) {
    [board.value, day.value] = [deal.game, deal.date];
    history.replaceState(null, "", address());
  }
  filters.addEventListener("change", () => {
    if (day.validity.rangeUnderflow) return; // a year that is still being typed
    if (address() !== location.pathname + location.search) history.pushState(null, "", address());
    show();
  });
  addEventListener("popstate", () => {
    readAddress();
    show();
  });
  enable("which", true);
  await show();
});

/** A choice that is not on offer gives way to the first. */
function readAddress() {
  const asked = new URLSearchParams(location.search);
  for (const select of [board, among]) {
    select.value = asked.get(select.name) ?? "";
    select.selectedIndex = Math.max(0, select.selectedIndex);
  }
  day.value = asked.get("date") ?? "";
  if (!day.value || day.validity.rangeUnderflow) day.value = deviceDate();
}

function address() {
  const choices = Object.entries({
    deal: linkedDeal?.id ?? "",
    board: board.value,
    date: UNDATED.includes(board.value) ? "" : day.value,
    club: among.value,
  });
  return pathTo(`/leaderboards?${new URLSearchParams(choices.filter(([, value]) => value))}`);
}

async function show() {
  leaveWayBack();
  const [club, date, slug] = [among.value || undefined, day.value || deviceDate(), board.value];
  // Made anew, so that a late answer to an earlier choice lands off the page.
  const [dealLine, place] = [element("p"), element("div")];
  fillWith(byId("board"), dealLine, place);
  day.disabled = UNDATED.includes(slug);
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
      fillWith(dealLine, parText(deal), link(pathTo(`/play/${deal.id}`), _("Play this deal")));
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
