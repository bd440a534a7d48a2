// What the server put in the page for its script: names, ids from the address, translations.

/**
 * @type {{
 *   ids: Record<string, string>,
 *   games: Record<string, string>,
 *   catalog: Record<string, string | string[]>,
 * }}
 */
const data = JSON.parse(document.getElementById("page-data")?.textContent ?? "");

export const { ids, games: gameNames } = data;
export const query = new URLSearchParams(location.search);
export const language = document.documentElement.lang;

/** @typedef {Record<string, string | number>} Values */

/**
 * Translate, and fill each `{name}` in.
 * @param {string} text
 * @param {Values} values
 */
export function _(text, values = {}) {
  return fill(String(data.catalog[text] ?? text), values);
}

/**
 * For a word that is translated in more than one way.
 * @param {string} context
 * @param {string} text
 */
export function pgettext(context, text) {
  return String(data.catalog[`${context}\u0004${text}`] ?? text);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count It fills `{count}`.
 */
export function ngettext(one, many, count) {
  const forms = data.catalog[one] ?? [one, many];
  return fill(forms[count === 1 ? 0 : 1], { count: count.toLocaleString(language) });
}

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (_whole, name) => String(values[name]));
}
