import { canBuzz } from "../device/preferences.js";
import { byId, within } from "../dom.js";
import { speak } from "../offline.js";
import { _, language } from "../page.js";
import { bindPreferences } from "../preference-fields.js";
import { startPage } from "../site.js";
import { deviceZone } from "../time.js";

const fields = byId("settings");
const languages = within(fields, "[name=language]", HTMLSelectElement);

languages.addEventListener("change", async () => {
  try {
    await speak(languages.value);
  } finally {
    languages.value = language;
  }
});
languages.value = language;
bindPreferences(fields);
byId("buzz").hidden = !canBuzz();
byId("zone").textContent = _("Your time zone follows this device: {zone}.", { zone: deviceZone });
startPage();
