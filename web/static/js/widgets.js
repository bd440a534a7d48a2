// Pieces that several pages show: tables, lists and figures.

import { element } from "./dom.js";

/** @import {Child} from "./dom.js" */
/**
 * @template Row
 * @typedef {{title: string, cell: (row: Row) => Child, isText?: boolean}} Column
 */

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
