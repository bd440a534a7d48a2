// A club's weeks: the standings of one, and the winners of those that have ended.

import { share } from "../dialogs.js";
import { byId, element, enable, fillWith, icon, onClick } from "../dom.js";
import { COLUMNS, showBoard } from "../leaderboard.js";
import { _, language, siteAddress } from "../page.js";
import { read } from "../server/api.js";
import { addDays, deviceDate } from "../time.js";
import { list, muted } from "../widgets.js";
import { figuresText, spanText, weekText } from "./sharing.js";

export class Weeks {
  #chosen = deviceDate();
  /** @type {Api.Week | null} */
  #shown = null;

  /** @param {string} clubId */
  constructor(clubId) {
    this.ids = { club_id: clubId };
  }

  mount() {
    onClick({
      earlier: () => void this.#showWeek(addDays(this.#chosen, -7)),
      later: () => void this.#showWeek(addDays(this.#chosen, 7)),
      "share-week": () =>
        this.#shown && share(weekText(`${byId("name").textContent}`, this.#shown, siteAddress)),
    });
  }

  show() {
    return Promise.all([this.#showWeek(this.#chosen), this.#showWinners()]);
  }

  /** @param {string} date Any in it. */
  async #showWeek(date) {
    this.#chosen = date;
    const standings = element("div");
    const week = await showBoard(standings, COLUMNS.week, () =>
      read("GET clubs/{club_id}/standings", { ...this.ids, week: date }),
    );
    if (date !== this.#chosen) return; // another was chosen meanwhile
    this.#shown = week;
    fillWith(byId("standings"), standings);
    byId("week").textContent = spanText(week);
    byId("share-week").hidden = !week.results.some(({ wins }) => wins);
    enable("later", week.sunday < deviceDate());
  }

  /** @param {Api.PastWeek[]} later Those that are shown already. */
  async #showWinners(later = []) {
    const week = later.at(-1)?.monday;
    const { results, next } = await read("GET clubs/{club_id}/weeks", { ...this.ids, week });
    const weeks = [...later, ...results];
    /** @returns {Promise<void>} */
    const more = () => this.#showWinners(weeks);
    byId("past").hidden = !weeks.length;
    fillWith(
      byId("winners"),
      list(weeks, winnersRow),
      next && element("button", { click: more }, _("Show more")),
    );
  }
}

/** @param {Api.PastWeek} week */
function winnersRow(week) {
  const { winners, final, by_move_count } = week;
  if (!winners.length) return [muted(_("Nobody won a deal.")), muted(spanText(week))];
  const names = new Intl.ListFormat(language).format(winners.map(({ player }) => player));
  const details = [figuresText(winners[0], by_move_count), !final && _("not yet final")];
  return [
    element("span", { class: "winner" }, icon("crown"), element("bdi", {}, names)),
    element("span", {}, spanText(week)),
    muted(details.filter(Boolean).join(" · "), "p"),
  ];
}
