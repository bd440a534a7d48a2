// This browser's subscription to the reminder, kept in step between the browser and the server.

import { recall, remember } from "../device/storage.js";
import { language } from "../page.js";
import { act, call } from "../server/api.js";
import { doWithout, Problem } from "../server/problems.js";
import { isKnown } from "../server/session.js";
import { atMost } from "../time.js";

const TURN = "pazienza:subscription";
const PATIENCE_MS = 30_000;

/** Why this browser cannot subscribe, if it cannot. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) {
    const isAppleTab = Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints;
    return isAppleTab ? "homeScreen" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : null;
}

export async function browsersSubscription() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null);
  return (await registration?.pushManager?.getSubscription().catch(() => null)) ?? null;
}

/**
 * With the player's permission. A subscription that the browser still has may be dead.
 * @param {string} time
 */
export function turnOn(time) {
  return navigator.locks.request(TURN, async () => {
    const reminder = await act("PUT me/reminder", { time });
    await dropInBrowser();
    try {
      await subscribe(reminder);
    } catch (fault) {
      await drop();
      throw fault;
    }
  });
}

/** It needs no connection: the server hears from the push service that the browser has left. */
export function turnOff() {
  return navigator.locks.request(TURN, drop);
}

/**
 * A subscription is for one token, in one language, and ends with its service worker. Once any
 * of those has changed, it is made again for whoever plays here now, if they have a reminder.
 */
export function keepUp() {
  return navigator.locks.request(TURN, async () => {
    if (!recall("subscription")) return;
    if (!isKnown() || Notification.permission !== "granted") return drop();
    if (termsOf(await browsersSubscription()) === recall("subscription")) return;
    try {
      const reminder = await call("GET me/reminder");
      await (reminder.time ? subscribe(reminder) : drop());
    } catch (fault) {
      if (!(fault instanceof Problem || fault instanceof DOMException)) throw fault;
      const isPassing = fault instanceof Problem ? fault.isPassing : fault.name === "AbortError";
      if (!isPassing) await drop();
    }
  });
}

/** @param {Api.Reminder} reminder */
async function subscribe({ public_key }) {
  if (!public_key) throw new Problem({ status: 409, code: "no_push" });
  const options = { userVisibleOnly: true, applicationServerKey: public_key };
  const subscribing = navigator.serviceWorker.ready.then((registration) =>
    registration.pushManager.subscribe(options),
  );
  const subscription = /** @type {PushSubscription | undefined} */ (
    await atMost(PATIENCE_MS, subscribing)
  );
  if (!subscription) throw new DOMException("The browser has not subscribed.", "AbortError");
  const terms = termsOf(subscription);
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const { endpoint } = subscription;
  await call("PUT me/reminder/subscription", { endpoint, keys: { p256dh, auth }, language });
  remember("subscription", terms);
}

async function drop() {
  await dropInBrowser();
  remember("subscription", null);
  if (isKnown()) await call("DELETE me/reminder/subscription").catch(doWithout);
}

async function dropInBrowser() {
  await (await browsersSubscription())?.unsubscribe().catch(() => false);
}

/** @param {PushSubscription | null} subscription */
function termsOf(subscription) {
  return [subscription?.endpoint, language, recall("token")?.slice(-8)].join(" ");
}
