import { recall, remember } from "../device/storage.js";
import { showDeviceLink } from "../device-link.js";
import { confirmed } from "../dialogs.js";
import { byId, element, fillWith, input, onClick } from "../dom.js";
import { momentText } from "../format.js";
import { toast } from "../notices.js";
import { _ } from "../page.js";
import { act, call, read, readOwn } from "../server/api.js";
import { emptyOutbox, isOutboxEmpty } from "../server/outbox.js";
import { forgetPlayer, logIn, startAfresh } from "../server/session.js";
import { onSubmit, startPage } from "../site.js";
import { atMost } from "../time.js";
import { link, list, muted } from "../widgets.js";

const LAST_TRY_MS = 2000;
const BROWSERS = /Firefox|Edg|OPR|Chrome|Safari/;
const SYSTEMS = /Android|iPhone|iPad|Windows|Mac|CrOS/;

startPage(show);

const listed = byId("listed", HTMLInputElement);

onSubmit(byId("register"), (fields) => {
  startAfresh();
  return save(fields);
});
onSubmit(byId("profile"), ({ password, ...fields }) =>
  save(password ? { password, ...fields } : fields),
);
onSubmit(byId("log-in"), async ({ username, password }) => {
  await logIn(() => call("POST tokens", { username, password }));
  await show();
});
onClick({
  listed: () => save({ listed: listed.checked }),
  export: download,
  noted: () => {
    remember("clubsLeft", null);
    showClubsLeft();
  },
  "add-device": () => showDeviceLink(showDevices),
  "log-out": logOut,
  delete: async () => {
    const warning = _(
      "Your name, your streak and all your wins will be gone. This cannot be undone.",
    );
    if (await confirmed(_("Delete everything"), warning)) await leave("DELETE me");
  },
});

async function show() {
  const me = await readOwn("GET me");
  const isMember = Boolean(me && !me.guest);
  byId("who").textContent = me
    ? _("You are playing as {name}.", { name: me.name })
    : _("You can play without an account.");
  byId("guest").hidden = isMember;
  byId("profile").hidden = byId("log-out").hidden = !isMember;
  byId("known").hidden = byId("data").hidden = !me;
  showClubsLeft();
  listed.checked = Boolean(me?.listed);
  for (const form of document.forms) form.reset();
  if (!me) return;
  input(byId("profile"), "username").value = me.username ?? "";
  input(byId("profile"), "email").value = me.email;
  await showDevices();
}

async function showDevices() {
  fillWith(byId("devices"), list((await read("GET me/tokens")).results, deviceRow));
}

function showClubsLeft() {
  const clubs = recall("clubsLeft") ?? [];
  const row = (/** @type {Api.LeftClub} */ { name, invite_code }) => [
    element("bdi", {}, name),
    link(`/clubs#${invite_code}`, element("code", {}, invite_code)),
  ];
  byId("clubs-left").hidden = !clubs.length;
  fillWith(byId("invite-codes"), list(clubs, row));
}

/** @param {Api.PatchedProfileRequest} changes */
async function save(changes) {
  await act("PATCH me", changes);
  await show();
  toast(_("Saved."));
}

/** @param {Api.Token} token */
function deviceRow({ id, device, created_at, current }) {
  const known = [device.match(BROWSERS), device.match(SYSTEMS)].filter(Boolean).join(", ");
  const revoke = () => act("DELETE me/tokens/{token_id}", { token_id: id }).then(showDevices);
  return [
    element("span", {}, current ? _("This device") : known || device.slice(0, 30) || _("A device")),
    muted(momentText(created_at)),
    !current && element("button", { class: "link", click: revoke }, _("Log out")),
  ];
}

async function download() {
  const content = JSON.stringify(await act("GET me/export"), null, 2);
  const href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  element("a", { href, download: "pazienza.json" }).click();
}

async function logOut() {
  await atMost(LAST_TRY_MS, emptyOutbox());
  const warning = _(
    "A win or a game on this device has not reached the server. If you log out now, it is lost.",
  );
  if (isOutboxEmpty() || (await confirmed(_("Log out"), warning)))
    await leave("DELETE tokens/current");
}

/** @param {"DELETE me" | "DELETE tokens/current"} operation */
async function leave(operation) {
  await call(operation);
  await forgetPlayer();
  location.reload(); // or a win that is still being sent would make a new guest
}
