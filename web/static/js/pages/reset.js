import { codeIn, followCode } from "../address.js";
import { forgetSavedGames } from "../device/games.js";
import { byId, input } from "../dom.js";
import { toast } from "../notices.js";
import { _, pathTo } from "../page.js";
import { call, readOwn } from "../server/api.js";
import { isKnown, logIn } from "../server/session.js";
import { onSubmit, startPage } from "../site.js";

followCode((code) => {
  input(byId("confirm"), "code").value = code;
  input(byId("confirm"), "password").focus();
});

onSubmit(byId("ask"), async ({ email }) => {
  await call("POST password-resets", { email });
  toast(_("If an account has that address, its code is on the way."));
});
onSubmit(byId("confirm"), async ({ code, password }) => {
  const before = await readOwn("GET me");
  await logIn(async () => {
    const session = await call("POST password-resets/confirm", { code: codeIn(code), password });
    const { id, username } = session.player;
    if (before && !before.guest && before.id !== id) forgetSavedGames(0); // they are another's
    // Logging in with this device's token lets a guest's wins come along.
    return isKnown() && username ? call("POST tokens", { username, password }) : session;
  });
  location.assign(pathTo("/account"));
});
startPage();
