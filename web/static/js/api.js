// The site's only way to the server: the same public API that any client uses.

import { pause } from "./dom.js";
import { showConnection, toast } from "./notices.js";
import { _ } from "./page.js";
import { Problem } from "./problems.js";
import { keysFrom, recall, remember } from "./storage.js";
import { takeTurn } from "./turns.js";

const TIMEOUT_MS = 15_000;
const LONGEST_BACKOFF_MS = 8000;

/** @type {Set<symbol>} The requests whose last try got no answer. */
const failing = new Set();

export const deviceZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
export const connection = { isLost: false, serverAhead: 0 };

export function isKnown() {
  return Boolean(recall("token"));
}

/** @param {() => Promise<{token: string, clubs_left?: unknown[]}>} openSession */
export function logIn(openSession) {
  return takeTurn(async () => {
    const { token, clubs_left = [] } = await openSession();
    remember("token", token);
    remember("zone", null);
    // The server says this once, and nowhere else does the player have those clubs' codes.
    remember("clubsLeft", [...(recall("clubsLeft") ?? []), ...clubs_left]);
  });
}

export function forgetPlayer() {
  for (const key of ["token", "zone", "clubsLeft", ...keysFrom("game:"), ...keysFrom("win:")]) {
    remember(key, null);
  }
}

/**
 * A request with the player's token, if there is one.
 * @param {string} method
 * @param {string} route
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export function call(method, route, body) {
  return againIfLoggedOut(() => send(method, route, body));
}

/**
 * A request that needs a player. A visitor becomes a guest for it.
 * @param {string} method
 * @param {string} route
 * @param {unknown} [body]
 */
export function act(method, route, body) {
  return againIfLoggedOut(() => becomeKnown().then(() => send(method, route, body)));
}

/** @param {() => ReturnType<typeof send>} request */
async function againIfLoggedOut(request) {
  const answer = request().catch((fault) =>
    isLoggedOut(fault) ? request() : Promise.reject(fault),
  );
  return (await answer).content;
}

/** @param {string} route */
export function read(route) {
  return insist(() => call("GET", route));
}

/**
 * A request that needs a player, but is no reason to become one. Null for a visitor.
 * @param {string} method
 * @param {string} route
 */
export async function ifKnown(method, route) {
  try {
    return isKnown() ? await insist(() => call(method, route)) : null;
  } catch (fault) {
    if (fault instanceof Problem && fault.status === 401) return null; // the token was revoked
    throw fault;
  }
}

/**
 * Read as a stranger would, which leaves no mark on the player. Null if that is refused.
 * @param {string} route
 */
export async function peek(route) {
  const { response, content } = await insist(() => exchange(`/api/v1/${route}`, {}));
  return response.ok ? content : null;
}

/**
 * Every page of a list.
 * @param {string} route
 * @returns {Promise<any[]>}
 */
export async function readAll(route) {
  const { results, next } = await read(route);
  return next ? [...results, ...(await readAll(next.split("/api/v1/")[1]))] : results;
}

/**
 * Read a route again and again, and report each change. It ends when `onChange` says false.
 * @param {string} route
 * @param {(content: any) => number | false} onChange Gives the milliseconds between polls.
 */
export async function poll(route, onChange) {
  /** @type {number | false} */
  let wait = 0;
  let etag = "";
  while (wait !== false) {
    await pause(wait);
    const answer = await insist(() => send("GET", route, undefined, etag));
    etag = answer.etag;
    if (answer.content) wait = onChange(answer.content);
  }
}

/**
 * Repeat a request until the server takes it, or refuses it for good.
 * @template Answer
 * @param {() => Promise<Answer>} request
 * @param {(problem: Problem) => void} explain Tells the player why the server has them wait.
 */
export async function insist(request, explain = (problem) => toast(problem.message)) {
  const id = Symbol();
  try {
    for (let backoff = 500; ; backoff = Math.min(2 * backoff, LONGEST_BACKOFF_MS)) {
      try {
        return await request();
      } catch (fault) {
        if (!(fault instanceof Problem && fault.isPassing)) throw fault;
        setFailing(id, !fault.retryAfter);
        if (fault.retryAfter) explain(fault);
        await Promise.race([pause(fault.retryAfter * 1000 || backoff), backOnline()]);
      }
    }
  } finally {
    setFailing(id, false);
  }
}

/**
 * @param {symbol} request
 * @param {boolean} isFailing
 */
function setFailing(request, isFailing) {
  if (isFailing) failing.add(request);
  else failing.delete(request);
  connection.isLost = failing.size > 0;
  showConnection(connection.isLost);
}

function backOnline() {
  return new Promise((resolve) => addEventListener("online", resolve, { once: true }));
}

async function becomeKnown() {
  if (!isKnown()) await takeTurn(() => isKnown() || signUp());
}

async function signUp() {
  const session = await call("POST", "players", { timezone: deviceZone }).catch((fault) => {
    if (fault.code !== "invalid") throw fault;
    return call("POST", "players", {}); // the server does not know the device's zone
  });
  if (isKnown()) return; // two tabs can take a turn in the same instant
  remember("token", session.token);
  remember("zone", deviceZone);
}

/** @param {string} token */
function dropRefused(token) {
  if (recall("token") !== token) return;
  remember("token", null);
  toast(_("You have been logged out. Log in again to get your streak back."));
}

/** @param {unknown} fault */
function isLoggedOut(fault) {
  return fault instanceof Problem && fault.code === "invalid_token";
}

/**
 * @param {string} method
 * @param {string} route
 * @param {unknown} body
 */
async function send(method, route, body, etag = "") {
  const token = recall("token");
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (etag) headers.set("If-None-Match", etag);
  /** @type {RequestInit} A cached answer would carry an old date, and set the clocks wrong. */
  const options = { method, headers, body: JSON.stringify(body), cache: "no-store" };
  const { response, content } = await exchange(`/api/v1/${route}`, options);
  if (response.status < 400) return { content, etag: response.headers.get("ETag") ?? "" };
  const problem = new Problem(content, Number(response.headers.get("Retry-After")));
  // A guest's token dies as they log in, a moment before that tab has the account's.
  if (isLoggedOut(problem)) await takeTurn(() => dropRefused(token));
  throw problem;
}

/**
 * An answer that is not the API's, such as a proxy's error page, is as good as none.
 * @param {string} url
 * @param {RequestInit} options
 */
async function exchange(url, options) {
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const content = [204, 304].includes(response.status) ? null : await response.json();
    const skew = Date.parse(response.headers.get("Date") ?? "") - Date.now();
    connection.serverAhead = Math.abs(skew) > 3000 ? skew : 0; // the header has whole seconds
    return { response, content };
  } catch {
    throw new Problem({ status: 0, code: "offline" });
  }
}
