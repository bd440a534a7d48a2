// The Reminder section of Settings. Its texts are in parts/reminder.html.

import { recall, watch } from "../device/storage.js";
import { byId, element, fillWith, onClick } from "../dom.js";
import { language, pathTo } from "../page.js";
import { call } from "../server/api.js";
import { checkConnection } from "../server/http.js";
import { doWithout, Problem } from "../server/problems.js";
import { isKnown } from "../server/session.js";
import { browsersSubscription, obstacle, turnOff, turnOn } from "./subscription.js";

const HALF_HOURS = Array.from({ length: 48 }, (_none, count) =>
  new Date(count * 1_800_000).toISOString().slice(11, 16),
);

const section = byId("reminder");
const hour = byId("reminder-hour", HTMLSelectElement);
const tick = byId("reminder-on", HTMLInputElement);
const status = byId("reminder-status");

/** @type {Api.Reminder | null} Null for a visitor, and until the server has answered. */
let reminder = null;
/** Actions take turns, and only the last of them shows how things stand. */
let latest = Promise.resolve();

offerHours("20:00");
showObstacle();
tick.checked = Boolean(recall("subscription"));
hour.addEventListener("change", () => inTurn(saveHour));
tick.addEventListener("change", () => {
  // Safari asks only in the tap itself, and not after a wait.
  const asking = tick.checked && Notification.requestPermission();
  inTurn(asking ? () => asking.then(turnOnIfAllowed) : turnOff);
});
onClick({
  "reminder-off": () => inTurn(turnOffEverywhere),
  "reminder-calendar": () => inTurn(downloadCalendar),
});
section.removeAttribute("disabled");
refresh();
watch("token", refresh);
watch("subscription", refresh);
addEventListener("online", () => inTurn(() => {}));
addEventListener("focus", showObstacle); // back from the browser's own settings

/** @param {NotificationPermission} permission */
async function turnOnIfAllowed(permission) {
  if (permission !== "granted") return explain(obstacle() ? "" : "unanswered");
  explain("working");
  await turnOn(hour.value);
  explain("on");
}

async function saveHour() {
  const isSet = reminder?.time || recall("subscription");
  if (!isSet || hour.value === reminder?.time) return;
  reminder = await call("PUT me/reminder", { time: hour.value });
}

async function turnOffEverywhere() {
  await call("DELETE me/reminder");
  if (tick.checked) await turnOff();
  hour.focus(); // the button is about to go
  explain("off");
}

async function downloadCalendar() {
  await checkConnection();
  element("a", { href: pathTo(`/reminder.ics?time=${hour.value}`), download: "" }).click();
}

/** @param {() => unknown} action */
function inTurn(action) {
  return refresh(async () => {
    explain("");
    try {
      await action();
    } catch (fault) {
      if (fault instanceof Problem) status.textContent = textOf(fault.code) || fault.message;
      else if (fault instanceof DOMException) explain("failed");
      else throw fault;
    }
  });
}

/** @param {() => unknown} first */
function refresh(first = () => {}) {
  const turn = latest.then(first).then(async () => {
    if (turn !== latest) return;
    const answer = isKnown() ? await call("GET me/reminder").catch(doWithout) : null;
    const isInBrowser = Boolean(await browsersSubscription());
    reminder = answer ?? (isKnown() ? reminder : null);
    if (turn !== latest) return;
    tick.checked = isInBrowser && (answer?.subscribed ?? Boolean(recall("subscription")));
    if (reminder?.time) offerHours(reminder.time);
    byId("reminder-elsewhere").hidden = !reminder || reminder.devices <= +reminder.subscribed;
    showObstacle();
  });
  latest = turn;
  return turn;
}

/** @param {string} chosen Another client may have set any minute. */
function offerHours(chosen) {
  if (hour.value === chosen) return;
  const clock = new Intl.DateTimeFormat(language, { timeStyle: "short", timeZone: "UTC" });
  const option = (/** @type {string} */ value) =>
    element("option", { value }, clock.format(Date.parse(`1970-01-01T${value}Z`)));
  fillWith(hour, ...[...new Set([...HALF_HOURS, chosen])].sort().map(option));
  hour.value = chosen;
}

function showObstacle() {
  const cause = reminder?.public_key === null ? "no_push" : obstacle();
  // Permission can be given at any moment, so a refusal leaves the tick to try again with.
  byId("reminder-switch").hidden = Boolean(cause) && cause !== "denied";
  const [note, text] = [byId("reminder-obstacle"), textOf(cause ?? "")];
  if (note.textContent !== text) fillWith(note, text && element("p", { class: "note" }, text));
  if (status.textContent === text) explain("");
}

/** @param {string} name */
function explain(name) {
  status.textContent = textOf(name);
}

/** @param {string} name */
function textOf(name) {
  const { content } = byId("reminder-texts", HTMLTemplateElement);
  return content.querySelector(`[data-text="${name}"]`)?.textContent ?? "";
}
