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
  const { token, player } = await call("POST", "password-resets/confirm", fields);
  // Logging in with this device's token lets a guest's wins come along.
  const login = { username: player.username, password: fields.password };
  const session = isKnown() && (await call("POST", "tokens", login));
  logIn(session ? session.token : token);
  location.assign("/account");
});
startPage();
