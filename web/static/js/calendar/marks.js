// How a date looks and reads, on Today, in the archive and in Statistics. Colour is never alone.

import { element, icon } from "../dom.js";
import { dateText } from "../format.js";
import { _, ngettext, pgettext } from "../page.js";

/** @typedef {"crowned" | "late" | "blank" | Api.CalendarDayStateEnum} Kind */
/** @typedef {{kind: Kind, wins?: number, isLate?: boolean}} Mark `wins` are those on time. */

/** @type {Record<Kind, {name: string, sign?: string}>} In the legend's order. */
const KINDS = {
  won: { name: pgettext("a day", "Won"), sign: "check" },
  crowned: { name: _("Crowned"), sign: "crown" },
  frozen: { name: _("Frozen"), sign: "freeze" },
  pardoned: { name: _("Pardoned"), sign: "shield" },
  late: { name: pgettext("a day", "Won late"), sign: "clock" },
  missed: { name: _("Missed"), sign: "dash" },
  due: { name: _("Still due") },
  blank: { name: "" },
};

/**
 * A freeze or a pardon stays what it was when the day is played later, and shows that too.
 * @param {Api.CalendarDay | undefined} day The calendar has no date from before the player came.
 * @param {boolean} isLate Whether any of its deals was won after the deadline.
 * @returns {Mark}
 */
export function markOf(day, isLate) {
  const state = day?.state ?? "blank";
  if (day?.state === "won") return { kind: day.crown ? "crowned" : "won", wins: day.games.length };
  if (state === "due" || !isLate) return { kind: state };
  return { kind: state === "frozen" || state === "pardoned" ? state : "late", isLate };
}

/** @param {Api.PlayedDay | undefined} day */
export function markOfPlayed(day) {
  return markOf(day, Boolean(day?.late_games.length));
}

/** @param {Mark} mark */
function markWords({ kind, wins, isLate }) {
  const { name } = KINDS[kind];
  if (wins) return `${name}, ${ngettext("{count} win", "{count} wins", wins)}`;
  return isLate && kind !== "late" ? _("{state}, won late", { state: name }) : name;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} date
 * @param {Mark} mark
 * @param {Record<string, import("../dom.js").Attribute>} attributes
 */
export function dayCell(tag, date, mark, attributes = {}) {
  const label = [dateText(date, { dateStyle: "full" }), markWords(mark)].filter(Boolean).join(": ");
  return element(
    tag,
    { class: classesOf(mark), "data-date": date, title: label, ...attributes },
    signOf(mark),
    element("span", { class: "unseen" }, label),
  );
}

/**
 * A mark with its words beside it.
 * @param {Mark} mark
 */
export function explained(mark) {
  return [element("span", { class: `in-words ${classesOf(mark)}` }, signOf(mark)), markWords(mark)];
}

export function legend() {
  const kinds = /** @type {Kind[]} */ (Object.keys(KINDS)).filter((kind) => kind !== "blank");
  const items = kinds.map((kind) =>
    element("li", {}, ...explained({ kind, isLate: kind === "late" })),
  );
  return element("ul", { class: "day-legend", "aria-label": _("Legend") }, ...items);
}

/** @param {Mark} mark */
function classesOf({ kind, isLate }) {
  return `day ${kind}${isLate && kind !== "late" ? " late" : ""}`;
}

/** @param {Mark} mark */
function signOf({ kind }) {
  const { sign } = KINDS[kind];
  return sign && icon(sign);
}
