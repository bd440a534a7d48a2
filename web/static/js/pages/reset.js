import { call, isKnown, logIn } from "../api.js";
import { byId } from "../dom.js";
import { toast } from "../notices.js";
import { _ } from "../page.js";
import { onSubmit, startPage } from "../site.js";

const { code, password } = byId("confirm").elements;

if (location.hash) {
  code.value = location.hash.slice(1);
  password.focus();
}

onSubmit(byId("ask"), async (fields) => {
  await call("POST", "password-resets", fields);
  toast(_("If an account has that address, its code is on the way."));
});
onSubmit(byId("confirm"), async (fields) => {
  await logIn(async () => {
    const session = await call("POST", "password-resets/confirm", fields);
    // Logging in with this device's token lets a guest's wins come along.
    const login = { username: session.player.username, password: fields.password };
    return isKnown() ? call("POST", "tokens", login) : session;
  });
  location.assign("/account");
});
startPage();
