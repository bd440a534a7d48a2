import { act, call, forgetPlayer, isKnown, logIn, read } from "../api.js";
import { byId, element, fillWith, onClick } from "../dom.js";
import { momentText } from "../format.js";
import { confirmed, toast } from "../notices.js";
import { isOutboxEmpty, sendUnsavedGames, sendWaitingWins } from "../outbox.js";
import { _ } from "../page.js";
import { briefly, onSubmit, startPage } from "../site.js";
import { recall, remember } from "../storage.js";
import { link, list, muted } from "../widgets.js";

const BROWSERS = /Firefox|Edg|OPR|Chrome|Safari/;
const SYSTEMS = /Android|iPhone|iPad|Windows|Mac|CrOS/;

startPage(show);

onSubmit(byId("register"), save);
onSubmit(byId("profile"), ({ password, ...fields }) =>
  save(password ? { password, ...fields } : fields),
);
onSubmit(byId("log-in"), async (fields) => {
  await logIn(() => call("POST", "tokens", fields));
  await show();
});
onClick({
  listed: () => save({ listed: byId("listed").checked }),
  export: download,
  noted: () => {
    remember("clubsLeft", null);
    showClubsLeft();
  },
  "log-out": logOut,
  delete: async () => {
    const warning = _(
      "Your name, your streak and all your wins will be gone. This cannot be undone.",
    );
    if (await confirmed(_("Delete everything"), warning)) await leave("me");
  },
});

async function show() {
  const me = isKnown() ? await read("me").catch(() => null) : null;
  const isMember = Boolean(me && !me.guest);
  byId("who").textContent = me
    ? _("You are playing as {name}.", me)
    : _("You can play without an account.");
  byId("guest").hidden = isMember;
  byId("member").hidden = !isMember;
  byId("data").hidden = !me;
  showClubsLeft();
  byId("listed").checked = me?.listed;
  for (const form of document.forms) form.reset();
  if (!isMember) return;
  for (const name of ["username", "email"]) byId("profile").elements[name].value = me[name];
  fillWith(byId("devices"), list((await read("me/tokens")).results, deviceRow));
}

function showClubsLeft() {
  const clubs = recall("clubsLeft") ?? [];
  const row = (/** @type {any} */ { name, invite_code }) => [
    element("bdi", {}, name),
    link(`/clubs#${invite_code}`, element("code", {}, invite_code)),
  ];
  byId("clubs-left").hidden = !clubs.length;
  fillWith(byId("invite-codes"), list(clubs, row));
}

/** @param {Record<string, unknown>} changes */
async function save(changes) {
  await act("PATCH", "me", changes);
  await show();
  toast(_("Saved."));
}

/** @param {{id: string, device: string, created_at: string, current: boolean}} token */
function deviceRow({ id, device, created_at, current }) {
  const known = [device.match(BROWSERS), device.match(SYSTEMS)].filter(Boolean).join(", ");
  const revoke = () => act("DELETE", `me/tokens/${id}`).then(show);
  return [
    element("span", {}, current ? _("This device") : known || device.slice(0, 30) || _("A device")),
    muted(momentText(created_at)),
    !current && element("button", { class: "link", click: revoke }, _("Log out")),
  ];
}

async function download() {
  const content = JSON.stringify(await act("GET", "me/export"), null, 2);
  const href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  element("a", { href, download: "pazienza.json" }).click();
}

async function logOut() {
  await briefly(sendWaitingWins(), sendUnsavedGames());
  const warning = _(
    "A win or a game on this device has not reached the server. If you log out now, it is lost.",
  );
  if (isOutboxEmpty() || (await confirmed(_("Log out"), warning))) await leave("tokens/current");
}

/** @param {string} route */
async function leave(route) {
  await call("DELETE", route);
  forgetPlayer();
  location.reload(); // or a win that is still being sent would make a new guest
}
