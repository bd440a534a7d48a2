// The page's side of the service worker, which is in ../worker. Plain HTTP has none.

import { isLanguageInAddress, plainPath } from "./address.js";
import { hasPreferredLanguage, preferLanguage } from "./device/preferences.js";
import { language, pathTo } from "./page.js";
import { checkConnection } from "./server/http.js";
import { pause } from "./time.js";

const QUIET_MS = 1000;

/** Have the site kept on this device, and let a release that is waiting take over. */
export async function keepSite() {
  // A newcomer who arrives at an Italian address goes on in Italian.
  const isNewcomer = !(navigator.serviceWorker?.controller || hasPreferredLanguage());
  if (isLanguageInAddress && isNewcomer) preferLanguage(language);
  try {
    const registration = await navigator.serviceWorker.register(pathTo("/service-worker.js"));
    // Chromium puts the change off for minutes if the page asks the old worker for a file just then.
    if (document.readyState !== "complete") await new Promise((go) => addEventListener("load", go));
    await pause(QUIET_MS);
    registration.waiting?.postMessage("take over");
  } catch {
    // The site then works for as long as there is a connection.
  }
}

/**
 * The kept pages are in one language, so a new worker has to fetch them again.
 * @param {string} chosen
 */
export async function speak(chosen) {
  await checkConnection(true);
  preferLanguage(chosen);
  if (isLanguageInAddress) history.replaceState(null, "", pathTo(plainPath) + location.search);
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.unregister();
  location.reload();
}
