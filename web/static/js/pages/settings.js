import { deviceZone } from "../api.js";
import { byId } from "../dom.js";
import { _, language } from "../page.js";
import { prefer, preferences } from "../preferences.js";
import { startPage } from "../site.js";

const fields = byId("settings");
const current = { ...preferences, language, theme: document.documentElement.dataset.theme };

for (const [name, value] of Object.entries(current)) {
  fields.elements[name][typeof value === "boolean" ? "checked" : "value"] = value;
}
fields.addEventListener("change", (/** @type {any} */ { target }) => {
  prefer(target.name, target.type === "checkbox" ? target.checked : target.value);
  fields.elements.difficulty.disabled = !preferences.onlyWinnable;
});
fields.elements.difficulty.disabled = !preferences.onlyWinnable;
fields.disabled = false;
byId("zone").textContent = _("Your time zone follows this device: {zone}.", { zone: deviceZone });
startPage();
