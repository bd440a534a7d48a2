// One request to the public API, typed by its schema, and what the last one told of the connection.

import { showOffline } from "../notices.js";
import { language, pathTo } from "../page.js";
import { Problem } from "./problems.js";

const TIMEOUT_MS = 15_000;
const LONGEST_KEPT_ALIVE = 20_000; // a browser lets 64 KB in all outlive their page

/** @typedef {keyof Api.Operations} Operation Such as "GET deals/{deal_id}". */
/**
 * @template {Operation} Name
 * @typedef {Api.Operations[Name]["gives"]} Answer
 */
/**
 * @template {Operation} Name
 * @typedef {Api.Operations[Name]["takes"]} Fields
 */

export const connection = { isLost: false, serverAhead: 0 };

/** @param {boolean} isLost */
export function noteConnection(isLost) {
  connection.isLost = isLost;
  showOffline(isLost);
}

/** Throws if the server cannot be reached. Without a doubt, it does not ask. */
export async function checkConnection(isInDoubt = connection.isLost) {
  if (isInDoubt) await exchange("/healthz", { method: "GET", headers: {} });
}

export function serverNow() {
  return Date.now() + connection.serverAhead;
}

/**
 * Fields that the path does not take go in the query of a GET, and in the body of the rest.
 * @template {Operation} Name
 * @param {Name} operation
 * @param {Fields<Name>} given
 * @param {string | null} token
 * @returns {Promise<{content: Answer<Name>, etag: string}>} Null content, if `etag` still holds.
 */
export async function send(operation, given, token, etag = "") {
  const [method, route] = operation.split(" ");
  const fields = new Map(Object.entries(given.at(0) ?? {}).filter(([, one]) => one !== undefined));
  const path = route.replace(/\{(\w+)\}/g, (_whole, name) => {
    const part = encodeURIComponent(String(fields.get(name)));
    fields.delete(name);
    return part;
  });
  const query = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  const search = method === "GET" && fields.size ? `?${query}` : "";
  const body = method === "GET" ? undefined : JSON.stringify(Object.fromEntries(fields));
  const headers = {
    "Content-Type": "application/json",
    // The scripts translate the API's English, and keep it. Only a mail is in the page's language.
    "Accept-Language": operation === "POST password-resets" ? language : "en",
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(etag && { "If-None-Match": etag }),
  };
  const answer = await exchange(`/api/v1/${path}${search}`, { method, headers, body });
  return { ...answer, content: /** @type {Answer<Name>} */ (answer.content) };
}

/**
 * @param {string} path One of the site's.
 * @param {{method: string, headers: HeadersInit, body?: string}} request
 */
export async function exchange(path, request) {
  const { response, content } = await fetchJSON(pathTo(path), {
    ...request,
    cache: "no-store", // a cached answer would carry an old date, and set the clocks wrong
    keepalive: request.body !== undefined && request.body.length < LONGEST_KEPT_ALIVE,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const date = response.headers.get("Date"); // the service worker's answers have none
  if (date) {
    const skew = Date.parse(date) - Date.now();
    connection.serverAhead = Math.abs(skew) > 3000 ? skew : 0; // the header has whole seconds
    noteConnection(false);
  }
  if (response.status < 400) return { content, etag: response.headers.get("ETag") ?? "" };
  const retryAfter = Number(response.headers.get("Retry-After"));
  throw new Problem(
    { .../** @type {Api.Problem} */ (content), status: response.status },
    retryAfter,
  );
}

/**
 * An answer that is not the API's, such as a proxy's error page, is as good as none.
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<{response: Response, content: unknown}>}
 */
async function fetchJSON(url, options) {
  try {
    const response = await fetch(url, options);
    const content = [204, 304].includes(response.status) ? null : await response.json();
    if (response.status < 400 || typeof content.code === "string") return { response, content };
  } catch {
    // No answer, or none that can be read.
  }
  noteConnection(true);
  throw new Problem({ status: 0, code: "offline" });
}
