import { deviceZone } from "../api.js";
import { byId } from "../dom.js";
import { _, language } from "../page.js";
import { prefer, preferences } from "../preferences.js";
import { startPage } from "../site.js";

const form = byId("settings");
const current = { ...preferences, language, theme: document.documentElement.dataset.theme };

for (const [name, value] of Object.entries(current)) {
  form.elements[name][typeof value === "boolean" ? "checked" : "value"] = value;
}
form.addEventListener("change", (/** @type {any} */ { target }) => {
  prefer(target.name, target.type === "checkbox" ? target.checked : target.value);
  form.elements.difficulty.disabled = !preferences.onlyWinnable;
});
form.elements.difficulty.disabled = !preferences.onlyWinnable;
byId("zone").textContent = _("Your time zone follows this device: {zone}.", { zone: deviceZone });
startPage();
