// The service worker shows this in place of a page that needs the server.

import { retry } from "../server/api.js";
import { checkConnection } from "../server/http.js";
import { startAtOnce } from "../site.js";

startAtOnce(async () => {
  if (location.pathname === "/offline") return;
  await retry(() => checkConnection(true));
  location.reload();
});
