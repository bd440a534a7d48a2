// Ties a page's fields to the device's preferences of the same names.

import { prefer, preferences } from "./device/preferences.js";

/** @param {HTMLElement} fields A fieldset, which is disabled until this has run. */
export function bindPreferences(fields) {
  fields.addEventListener("change", ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    if (name in preferences) prefer(name, type === "checkbox" ? checked : value);
    show(fields);
  });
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
    const property = typeof value === "boolean" ? "checked" : "value";
    const field = fields.querySelector(`[name=${name}]`);
    if (field) Object.assign(field, { [property]: value, disabled: Boolean(moot[name]) });
  }
}
