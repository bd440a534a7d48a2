// The service worker shows this in place of a page that needs the server.

import { section } from "../address.js";
import { retry } from "../server/api.js";
import { checkConnection } from "../server/http.js";
import { startAtOnce } from "../site.js";

startAtOnce(async () => {
  if (section === "offline") return;
  // The server made this copy for another address, so it could not mark the place that was tapped.
  for (const place of document.querySelectorAll(".places a")) {
    if (place.getAttribute("href") === location.pathname)
      place.setAttribute("aria-current", "true");
  }
  await retry(() => checkConnection(true));
  location.reload();
});
