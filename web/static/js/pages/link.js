// Where a device link is opened. Nothing happens until the player has seen whose it is.

import { codeIn, followCode } from "../address.js";
import { byId, element, fillWith, input } from "../dom.js";
import { _, pathTo } from "../page.js";
import { call, readOwn } from "../server/api.js";
import { logIn } from "../server/session.js";
import { onSubmit, startPage } from "../site.js";
import { link, muted } from "../widgets.js";

const typed = byId("typed", HTMLFormElement);
const found = byId("found");

startPage(() => {
  onSubmit(typed, ({ code }) => offer(codeIn(code)));
  followCode((code) => {
    input(typed, "code").value = code;
    [found.hidden, typed.hidden] = [true, false];
    typed.requestSubmit();
  });
});

/** @param {string} code */
async function offer(code) {
  const { player_id, name } = await call("POST device-links/check", { code });
  const me = await readOwn("GET me");
  if (me?.id === player_id) {
    say(_("This device already plays as {name}.", { name }), _("Open the link on the other one."));
  } else if (me && !me.guest) {
    const advice = _("Log out first, and then open the link again.");
    const title = _("This device is logged in as {name}.", { name: me.name });
    say(title, advice, link(pathTo("/account"), _("Account")));
  } else {
    const terms = me
      ? _("What you have won here goes to that player for good. Go on only if the link is yours.")
      : _("Your streak, your wins and your games will be on both devices.");
    say(_("Play as {name}?", { name }), terms, agreement(code));
  }
}

/** @param {string} code */
function agreement(code) {
  const yes = element("button", { class: "primary" }, _("Yes, that is me"));
  const no = element("a", { class: "button", href: pathTo("/") }, _("Cancel"));
  const form = element("form", { class: "actions" }, yes, no);
  onSubmit(form, async () => {
    await logIn(() => call("POST device-links/use", { code }));
    location.replace(pathTo("/"));
  });
  return form;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement} [next]
 */
function say(title, text, next) {
  const heading = element("h2", { tabindex: -1 }, title);
  fillWith(found, heading, muted(text, "p"), next);
  [found.hidden, typed.hidden] = [false, true];
  heading.focus();
}
