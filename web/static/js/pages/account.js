import { recall, remember, watch } from "../device/storage.js";
import { showDeviceLink } from "../device-link.js";
import { confirmed, openDialog } from "../dialogs.js";
import { byId, element, fillWith, input, onClick } from "../dom.js";
import { momentText } from "../format.js";
import { toast } from "../notices.js";
import { _, pathTo } from "../page.js";
import { act, call, readOwn } from "../server/api.js";
import { emptyOutbox, isOutboxEmpty } from "../server/outbox.js";
import { hasCode } from "../server/problems.js";
import { forgetPlayer, logIn, startAfresh } from "../server/session.js";
import { onSubmit, startPage } from "../site.js";
import { atMost } from "../time.js";
import { link, list, muted } from "../widgets.js";

const LAST_TRY_MS = 2000;
const BROWSERS = /Firefox|Edg|OPR|Chrome|Safari/;
const SYSTEMS = /Android|iPhone|iPad|Windows|Mac|CrOS/;

const listed = byId("listed", HTMLInputElement);

/** @type {Api.Player | null} As the server last told it. */
let me = null;
let latest = 0; // an answer to an earlier question is out of date
/** @type {Promise<unknown>} Saves take turns, so that the last one made is the one that stays. */
let saving = Promise.resolve();
let ticksUnsaved = 0;

startPage(() => {
  watch("token", refresh);
  return refresh();
});

onSave("display", ({ display_name }) => ({ display_name }));
onSave("register", (fields) => {
  startAfresh();
  return fields;
});
onSave("profile", ({ password, ...fields }) => (password ? { password, ...fields } : fields));
onSubmit(byId("log-in"), async ({ username, password }) => {
  await logIn(() => call("POST tokens", { username, password }));
  for (const form of document.forms) form.reset();
});
listed.addEventListener("change", saveTick);
onClick({
  export: download,
  noted: () => {
    remember("clubsLeft", null);
    showClubsLeft();
  },
  "add-device": () => showDeviceLink(showDevices),
  "log-out": logOut,
  delete: askToDelete,
});

async function refresh() {
  const turn = ++latest;
  const player = await readOwn("GET me");
  if (turn !== latest) return;
  show(player);
  if (player) await showDevices();
}

/** @param {Api.Player | null} player */
function show(player) {
  if (me && me.id !== player?.id) forgetWhatWasTyped();
  me = player;
  const isMember = Boolean(me && !me.guest);
  byId("who").textContent = me
    ? _("You are playing as {name}.", { name: me.name })
    : _("You can play without an account.");
  byId("guest").hidden = isMember;
  byId("profile").hidden = byId("log-out").hidden = !isMember;
  byId("display").hidden = byId("known").hidden = byId("data").hidden = !me;
  byId("display-note").textContent = me && nameNote(me);
  byId("display-note").hidden = !byId("display-note").textContent;
  showClubsLeft();
  showTick();
  // A default shows only in a field that the player has not typed in.
  input(byId("display"), "display_name").defaultValue = me?.display_name ?? "";
  input(byId("profile"), "username").defaultValue = me?.username ?? "";
  input(byId("profile"), "email").defaultValue = me?.email ?? "";
}

function forgetWhatWasTyped() {
  for (const form of document.forms) {
    form.reset();
    form.querySelector(".error")?.remove();
  }
}

/** @param {Api.Player} player */
function nameNote({ name, display_name, name_hidden }) {
  if (name_hidden) return _("An admin has hidden your name, so others see a number.");
  if (!display_name || name === display_name) return "";
  return _("Another player now has this as their username, so yours is shown with a number.");
}

function showTick() {
  if (!ticksUnsaved) listed.checked = Boolean(me?.listed);
}

async function saveTick() {
  ticksUnsaved++;
  try {
    await save({ listed: listed.checked });
  } finally {
    ticksUnsaved--;
    showTick();
  }
}

/**
 * Only the form that was saved is cleared.
 * @param {string} id
 * @param {(fields: Record<string, string>) => Api.PatchedProfileRequest} changesIn
 */
function onSave(id, changesIn) {
  const form = byId(id, HTMLFormElement);
  onSubmit(form, async (fields) => {
    await save(changesIn(fields));
    form.reset();
    if (fields.password) refresh(); // the other devices have been logged out
  });
}

/** @param {Api.PatchedProfileRequest} changes */
async function save(changes) {
  const saved = saving.then(() => act("PATCH me", changes));
  saving = saved.catch((fault) => {
    if (hasCode(fault, "offline")) refresh(); // it may be only the answer that was lost
  });
  const player = await saved;
  latest++;
  show(player);
  toast(_("Saved."));
}

async function showDevices() {
  fillWith(byId("devices"), list((await readOwn("GET me/tokens"))?.results ?? [], deviceRow));
}

function showClubsLeft() {
  const clubs = recall("clubsLeft") ?? [];
  const row = (/** @type {Api.LeftClub} */ { name, invite_code }) => [
    element("bdi", {}, name),
    link(pathTo(`/clubs#${invite_code}`), element("code", {}, invite_code)),
  ];
  byId("clubs-left").hidden = !clubs.length;
  fillWith(byId("invite-codes"), list(clubs, row));
}

/** @param {Api.Token} token */
function deviceRow({ id, device, created_at, current }) {
  const known = [device.match(BROWSERS), device.match(SYSTEMS)].filter(Boolean).join(", ");
  const revoke = () =>
    act("DELETE me/tokens/{token_id}", { token_id: id })
      .catch(unless("not_found"))
      .then(showDevices);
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
  if (!(isOutboxEmpty() || (await confirmed(_("Log out"), warning)))) return;
  await call("DELETE tokens/current").catch(unless("not_authenticated")); // revoked already
  await leave();
}

async function askToDelete() {
  const { guest } = await act("GET me"); // another tab may have set a password
  const warning = _(
    "Your name, your streak and all your wins will be gone. This cannot be undone.",
  );
  const password = element("input", {
    name: "current_password",
    type: "password",
    required: "",
    autocomplete: "current-password",
  });
  const cancel = () => dialog.close();
  const form = element(
    "form",
    {},
    !guest && element("label", {}, _("Your password"), password),
    element(
      "p",
      { class: "actions" },
      element("button", { type: "button", class: "primary", click: cancel }, _("Cancel")),
      element("button", { class: "danger" }, _("Delete everything")),
    ),
  );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(_("Delete everything"), element("p", {}, warning), form);
  onSubmit(form, (fields) => call("POST me/deletion", fields).then(leave));
}

async function leave() {
  await forgetPlayer();
  location.reload(); // or a win that is still being sent would make a new guest
}

/** @param {string} code The refusal which means that the work is already done. */
function unless(code) {
  return (/** @type {unknown} */ fault) => {
    if (!hasCode(fault, code)) throw fault;
  };
}
