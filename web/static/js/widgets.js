// Pieces that several pages show: tables, lists, figures and a month.

import { byId, element, enable, fillWith, onClick } from "./dom.js";
import { dateText } from "./format.js";
import { addDays } from "./time.js";

/** @import {Child} from "./dom.js" */
/**
 * @template Row
 * @typedef {{title: string, cell: (row: Row) => Child, isText?: boolean}} Column
 */

const A_MONDAY = "2024-01-01";

/**
 * @template {object} Row
 * @param {string} label
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
export function table(label, columns, rows) {
  /** @type {(tag: "th" | "td", content: (column: Column<Row>) => Child) => Element[]} */
  const cells = (tag, content) =>
    columns.map((column) => element(tag, { class: !column.isText && "number" }, content(column)));
  const head = element("tr", {}, ...cells("th", (column) => column.title));
  const body = rows.map((row) =>
    element(
      "tr",
      { class: "you" in row && Boolean(row.you) && "you" },
      ...cells("td", (column) => column.cell(row)),
    ),
  );
  const whole = element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
  return element(
    "div",
    { class: "scrolls", role: "region", tabindex: 0, "aria-label": label },
    whole,
  );
}

/**
 * @template Row
 * @param {Row[]} rows
 * @param {(row: Row) => Child[]} content
 * @param {string} ifEmpty
 */
export function list(rows, content, ifEmpty = "") {
  if (!rows.length) return muted(ifEmpty, "p");
  return element("ul", { class: "rows" }, ...rows.map((row) => element("li", {}, ...content(row))));
}

/**
 * @param {Child} text
 * @param {"span" | "p"} tag
 */
export function muted(text, tag = "span") {
  return element(tag, { class: "muted" }, text);
}

/**
 * @param {string} href
 * @param {Child} text
 */
export function link(href, text) {
  return element("a", { href }, text);
}

/**
 * @param {string} label
 * @param {Child} value
 */
export function figure(label, value) {
  return element("div", {}, element("dt", {}, label), element("dd", {}, value));
}

/**
 * The page's month, with its buttons. It goes no later than today's.
 * @param {string} today
 * @param {(date: string) => HTMLElement} dayCell
 * @param {(first: string, last: string) => unknown} prepare Runs before a month is drawn.
 */
export async function showMonths(today, dayCell, prepare = () => {}) {
  let first = `${today.slice(0, 7)}-01`;

  async function draw() {
    const days = Array.from({ length: 31 }, (_, offset) => addDays(first, offset));
    const dates = days.filter((date) => date.slice(0, 7) === first.slice(0, 7));
    enable("later", !dates.includes(today));
    await prepare(first, dates[dates.length - 1]);
    if (dates[0] !== first) return;
    const weekdays = Array.from({ length: 7 }, (_, offset) => addDays(A_MONDAY, offset));
    const cells = dates.map(dayCell);
    cells[0].style.gridColumn = String(new Date(first).getUTCDay() || 7);
    const heads = weekdays.map((date) => muted(dateText(date, { weekday: "short" })));
    fillWith(byId("month"), ...heads, ...cells);
    byId("month-name").textContent = dateText(first, { month: "long", year: "numeric" });
  }

  /** @param {number} days */
  function turn(days) {
    first = `${addDays(first, days).slice(0, 7)}-01`;
    draw();
  }

  onClick({ earlier: () => turn(-1), later: () => turn(31) });
  await draw();
}
