import { prefer, preferences, preferTheme } from "../device/preferences.js";
import { byId, enable, within } from "../dom.js";
import { speak } from "../offline.js";
import { _, language } from "../page.js";
import { startPage } from "../site.js";
import { deviceZone } from "../time.js";

const fields = byId("settings");

fields.addEventListener("change", async ({ target }) => {
  const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
  try {
    if (name === "language") await speak(value);
    else if (name === "theme") preferTheme(value);
    else prefer(name, type === "checkbox" ? checked : value);
  } finally {
    show();
  }
});
show();
enable("settings", true);
byId("zone").textContent = _("Your time zone follows this device: {zone}.", { zone: deviceZone });
startPage();

function show() {
  const current = { ...preferences, language, theme: document.documentElement.dataset.theme };
  for (const [name, value] of Object.entries(current)) {
    const property = typeof value === "boolean" ? "checked" : "value";
    Object.assign(within(fields, `[name=${name}]`), { [property]: value });
  }
  within(fields, "[name=difficulty]").toggleAttribute("disabled", !preferences.onlyWinnable);
}
