import { canBuzz, preferTheme } from "../device/preferences.js";
import { byId, within } from "../dom.js";
import { speak } from "../offline.js";
import { _, language } from "../page.js";
import { bindPreferences } from "../preference-fields.js";
import { startPage } from "../site.js";
import { deviceZone } from "../time.js";

const fields = byId("settings");

fields.addEventListener("change", async ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  try {
    if (name === "language") await speak(value);
    else if (name === "theme") preferTheme(value);
  } finally {
    showLook();
  }
});
showLook();
bindPreferences(fields);
byId("buzz").hidden = !canBuzz();
byId("zone").textContent = _("Your time zone follows this device: {zone}.", { zone: deviceZone });
startPage();

function showLook() {
  const look = { language, theme: document.documentElement.dataset.theme };
  for (const [name, value] of Object.entries(look)) {
    Object.assign(within(fields, `[name=${name}]`), { value });
  }
}
