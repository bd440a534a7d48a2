// What the server put in the page for its script: names and translations. Node has no page.

/**
 * @type {{
 *   siteName?: string,
 *   games?: Record<string, string>,
 *   dailies?: string[],
 *   kinds?: Record<string, {family: string, deck: string}>,
 *   catalog?: Record<string, string | string[]>,
 * }}
 */
const data = JSON.parse(globalThis.document?.getElementById("page-data")?.textContent ?? "{}");

const { games = {}, dailies = [], kinds = {}, catalog = {} } = data;

export const gameNames = games;
export const dailyGames = dailies;
export const gameKinds = kinds;
export const language = globalThis.document?.documentElement.lang ?? "en";
export const { siteName = "Pazienza" } = data;

/** The sub-path under which the site is served, such as /games/cards. Mostly it is empty. */
export const base = globalThis.document?.documentElement.dataset.base ?? "";
export const siteAddress = `${globalThis.location?.origin}${base}`;

/** @param {string} path As it would be with no sub-path, such as /clubs. */
export function pathTo(path) {
  return base + path;
}

/** @typedef {Record<string, string | number>} Values */

/**
 * Translate, and fill each `{name}` in.
 * @param {string} text
 * @param {Values} values
 */
export function _(text, values = {}) {
  return fill(String(catalog[text] ?? text), values);
}

/**
 * For a word that is translated in more than one way.
 * @param {string} context
 * @param {string} text
 */
export function pgettext(context, text) {
  return String(catalog[`${context}\u0004${text}`] ?? text);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count It fills `{count}`.
 */
export function ngettext(one, many, count) {
  const forms = catalog[one] ?? [one, many];
  return fill(forms[count === 1 ? 0 : 1], { count: count.toLocaleString(language) });
}

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (_whole, name) => isolated(String(values[name])));
}

/**
 * A name that runs from right to left must not take the sentence's figures and stops with it.
 * @param {string} value
 */
function isolated(value) {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(value) ? `\u2068${value}\u2069` : value;
}
