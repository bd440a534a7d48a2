// What happens on every page, and how its buttons and forms report a refusal.

import { leaveWayBack, section } from "./address.js";
import { followPreferences } from "./device/preferences.js";
import { recall, remember, watch } from "./device/storage.js";
import { ask } from "./dialogs.js";
import { element, oneAtATime, within } from "./dom.js";
import { toast } from "./notices.js";
import { keepSite, speak } from "./offline.js";
import { _, pathTo } from "./page.js";
import { call } from "./server/api.js";
import { noteConnection } from "./server/http.js";
import { emptyOutbox } from "./server/outbox.js";
import { doWithout, Problem } from "./server/problems.js";
import { comeBack, isKnown, isLoggedOut, renewCookie, startAfresh } from "./server/session.js";
import { atMost, deviceZone } from "./time.js";

const CHORES_MS = 2000;

/**
 * Run the script of a page that shows what the server has, once the outbox has had its chance.
 * @param {() => unknown} main
 */
export function startPage(main = () => {}) {
  return startAtOnce(async (chores) => {
    await atMost(CHORES_MS, chores);
    await main();
  });
}

/**
 * Run the script of a page that shows what the device has.
 * @param {(chores: Promise<unknown>) => unknown} main
 */
export async function startAtOnce(main) {
  const table = document.getElementById("room");
  prepare();
  if (!table) {
    leaveWayBack();
    keepSite();
  }
  await atMost(CHORES_MS, comeBack().catch(doWithout));
  followSession(table ? askToLogIn : noteLoggedOut);
  watch("token", keepReminder);
  keepReminder();
  try {
    await main(doChores());
  } catch (fault) {
    if (!(fault instanceof Problem)) throw fault;
    (table ?? within(document, "main")).append(alertOf(fault));
  }
}

/**
 * Until this runs, a disabled button keeps the browser from sending the form itself, by Enter too.
 * @param {HTMLElement} form
 * @param {(fields: Record<string, string>) => Promise<unknown>} action
 */
export function onSubmit(form, action) {
  const submit = oneAtATime(async () => {
    form.querySelector(".error")?.remove();
    const fields = [...new FormData(/** @type {HTMLFormElement} */ (form))];
    try {
      await action(Object.fromEntries(fields.map(([name, value]) => [name, String(value)])));
    } catch (fault) {
      if (!(fault instanceof Problem)) throw fault;
      form.append(alertOf(fault));
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  form.querySelector("button:not([type])")?.removeAttribute("disabled");
}

function prepare() {
  followPreferences();
  noteConnection(!navigator.onLine);
  addEventListener("offline", () => noteConnection(true));
  addEventListener("online", () => {
    noteConnection(false);
    emptyOutbox();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Problem)) return;
    event.preventDefault();
    toast(event.reason.message);
  });
  for (const button of document.querySelectorAll("[data-language]")) {
    button.addEventListener("click", () => speak(button.getAttribute("data-language") ?? ""));
    button.removeAttribute("disabled");
  }
}

/** The zone comes first, since it sets the deadlines of the wins that wait. */
async function doChores() {
  await followDeviceZone();
  await Promise.all([emptyOutbox(), renewCookie().catch(doWithout)]);
}

/** Only when this device's zone changes, so that two devices do not take turns. */
async function followDeviceZone() {
  if (!isKnown() || recall("zone") === deviceZone) return;
  try {
    await call("PATCH me", { timezone: deviceZone });
  } catch (fault) {
    if (fault instanceof Problem && fault.isPassing) return;
  }
  remember("zone", deviceZone);
}

async function keepReminder() {
  if (recall("subscription")) (await import("./reminder/subscription.js")).keepUp();
}

/** @param {() => unknown} sayLoggedOut */
function followSession(sayLoggedOut) {
  let wasLoggedOut = false;
  const follow = () => {
    if (isLoggedOut() === wasLoggedOut) return;
    wasLoggedOut = isLoggedOut();
    document.getElementById("logged-out")?.remove();
    if (wasLoggedOut) sayLoggedOut();
    else emptyOutbox();
  };
  watch("loggedOut", follow);
  follow();
}

function loggedOutText() {
  return _(
    "Log in again to go on with your streak. Until then, what you win waits on this device.",
  );
}

function noteLoggedOut() {
  const actions = element(
    "p",
    { class: "actions" },
    section !== "account" &&
      element("a", { class: "button primary", href: pathTo("/account") }, _("Log in")),
    element("button", { click: startAfresh }, _("Go on as a new guest")),
  );
  const text = element("p", {}, `${_("This device has been logged out.")} ${loggedOutText()}`);
  const note = element(
    "section",
    { id: "logged-out", class: "note", role: "alert" },
    text,
    actions,
  );
  within(document, "main").prepend(note);
}

async function askToLogIn() {
  const answer = await ask(_("This device has been logged out."), loggedOutText(), {
    account: _("Log in"),
    later: _("Play on"),
    guest: _("Go on as a new guest"),
  });
  if (answer === "account") location.assign(pathTo("/account"));
  if (answer === "guest") startAfresh();
}

/** @param {Problem} problem */
function alertOf(problem) {
  return element("p", { class: "error", role: "alert" }, problem.message);
}
