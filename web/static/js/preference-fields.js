// Ties a page's fields to the device's preferences of the same names.

import { onPreferences, prefer, preferences } from "./device/preferences.js";

/** @param {HTMLElement} fields A fieldset, which is disabled until this has run. */
export function bindPreferences(fields) {
  fields.addEventListener("change", ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    if (name in preferences) prefer(name, type === "checkbox" ? checked : value);
    show(fields);
  });
  onPreferences(() => show(fields));
  show(fields);
  fields.removeAttribute("disabled");
}

/** @param {HTMLElement} fields */
function show(fields) {
  const { onlyFair } = preferences;
  const onlyWinnable = preferences.onlyWinnable || onlyFair; // a fair deal is winnable
  /** @type {Record<string, boolean>} */
  const moot = { onlyWinnable: onlyFair, difficulty: !onlyWinnable };
  for (const [name, value] of Object.entries({ ...preferences, onlyWinnable })) {
    for (const field of fields.querySelectorAll(`[name=${name}]`)) {
      Object.assign(field, stateOf(field, value), { disabled: Boolean(moot[name]) });
    }
  }
}

/**
 * @param {Element} field
 * @param {string | boolean} value
 */
function stateOf(field, value) {
  if (field.matches("[type=radio]")) return { checked: field.getAttribute("value") === value };
  return typeof value === "boolean" ? { checked: value } : { value };
}
