// Who this device plays as. Safari empties its storage after a week away, so the server keeps the
// token in a cookie too: see web/device.py.

import { forgetSavedGames, forgetServersCopies } from "../device/games.js";
import { namesOf, recall, remember } from "../device/storage.js";
import { takeTurn } from "../device/turns.js";
import { DAY_MS, deviceZone } from "../time.js";
import { exchange, send } from "./http.js";
import { doWithout, hasCode, Problem } from "./problems.js";

const RENEW_COOKIE_MS = 14 * DAY_MS;

export function isKnown() {
  return Boolean(recall("token"));
}

/** Whether the token was revoked from elsewhere, and the player has yet to say what to do. */
export function isLoggedOut() {
  return !isKnown() && Boolean(recall("loggedOut"));
}

/**
 * @param {() => Promise<Api.Session>} openSession It may use only routes that refuse no token, or
 *   `noteRefused` would wait for this very turn.
 */
export function logIn(openSession) {
  return takeTurn(async () => {
    const { token, clubs_left = [] } = await openSession();
    // The server says this once, and nowhere else does the player have those clubs' codes.
    remember("clubsLeft", [...(recall("clubsLeft") ?? []), ...clubs_left]);
    remember("zone", null);
    await become(token);
  });
}

/** After being logged out. Whoever plays next, even a new guest, gets what waits to be sent. */
export function startAfresh() {
  if (isLoggedOut()) forgetSavedGames(0); // the last player has those, and the next may be another
  remember("loggedOut", null);
}

export async function forgetPlayer() {
  await useCookie("DELETE").catch(doWithout);
  for (const name of namesOf("game")) remember(`game:${name}`, null);
  for (const name of namesOf("solo")) remember(`solo:${name}`, null);
  for (const name of namesOf("win")) remember(`win:${name}`, null);
  for (const key of /** @type {const} */ ([
    "zone",
    "askedToSecure",
    "nameSkippedAt",
    "clubsLeft",
    "standing",
    "achievements",
    "loggedOut",
    "token",
  ])) {
    remember(key, null);
  }
}

/** Get the token back if the storage has lost it. */
export async function comeBack() {
  if (!isKnown() && hasCookie()) await takeTurn(recover);
}

export async function renewCookie() {
  if (!isKnown() || Math.abs(Date.now() - (recall("cookieAt") ?? 0)) < RENEW_COOKIE_MS) return;
  await useCookie("PUT");
  remember("cookieAt", Date.now());
}

/** A visitor becomes a guest, but a player is never replaced by one unasked. */
export async function becomeKnown() {
  if (isKnown()) return;
  await takeTurn(async () => {
    await recover();
    if (isLoggedOut()) throw new Problem({ status: 401, code: "logged_out" });
    if (!isKnown()) await signUp();
  });
}

/**
 * A guest's token dies as they log in, a moment before that tab has the account's.
 * @param {string | null} token
 */
export function noteRefused(token) {
  return takeTurn(async () => {
    await useCookie("DELETE", token).catch(doWithout);
    if (recall("token") !== token) return;
    remember("standing", null);
    remember("achievements", null);
    remember("token", null);
    remember("loggedOut", true);
  });
}

/**
 * Name the device's zone in a request, unless the server does not know that one.
 * @template Answer
 * @param {(zone?: string) => Promise<Answer>} request
 */
export function inDeviceZone(request) {
  return request(deviceZone).catch((fault) =>
    hasCode(fault, "invalid") ? request() : Promise.reject(fault),
  );
}

async function signUp() {
  const { content } = await inDeviceZone((timezone) => send("POST players", [{ timezone }], null));
  remember("zone", deviceZone);
  await become(content.token);
}

/** @param {string} token */
async function become(token) {
  startAfresh();
  forgetServersCopies();
  remember("standing", null);
  remember("achievements", null);
  remember("cookieAt", null);
  remember("token", token);
  await renewCookie().catch(doWithout); // the next page tries again
}

async function recover() {
  if (isKnown() || !hasCookie()) return;
  try {
    const { content } = await useCookie("POST");
    remember("token", /** @type {{token: string}} */ (content).token);
    remember("loggedOut", null);
  } catch (fault) {
    if (!hasCode(fault, "invalid_token")) throw fault;
    remember("loggedOut", true);
  }
}

/** Scripts cannot see the cookie itself, only one that says that it is there. */
function hasCookie() {
  return /\bpazienza_known=1\b/.test(document.cookie);
}

/** @param {"PUT" | "POST" | "DELETE"} method To set it, to read it, or to drop this token's. */
function useCookie(method, token = recall("token")) {
  const headers = { "Pazienza-Device": "1", Authorization: `Bearer ${token ?? ""}` };
  return exchange("/device", { method, headers, body: "" });
}
