// The ways to call the API: once or until it answers, as whoever is there or as a player.

import { recall } from "../device/storage.js";
import { showWaiting, toast } from "../notices.js";
import { send } from "./http.js";
import { hasCode, Problem } from "./problems.js";
import { becomeKnown, isKnown, noteRefused } from "./session.js";

/** @import {Answer, Fields, Operation} from "./http.js" */
/**
 * @template [Otherwise=never]
 * @typedef {<Name extends Operation>(operation: Name, ...fields: Fields<Name>)
 *   => Promise<Answer<Name> | Otherwise>} Caller
 */

const LONGEST_BACKOFF_MS = 8000;

/** @type {Set<symbol>} What the page is waiting for, where the last try got no answer. */
const failing = new Set();

/** @type {Caller} One try, with the player's token if there is one. */
export const call = async (operation, ...fields) =>
  (await againIfRefused(() => signed((token) => send(operation, fields, token)))).content;

/** @type {Caller} One try at what needs a player. A visitor becomes a guest for it. */
export const act = async (operation, ...fields) => {
  const request = async () => {
    await becomeKnown();
    return signed((token) => send(operation, fields, token));
  };
  return (await againIfRefused(request)).content;
};

/** @type {Caller} What the page cannot do without. */
export const read = (operation, ...fields) => insist(() => call(operation, ...fields));

/** @type {Caller<null>} It needs a player, but is no reason to become one. Null for a visitor. */
export const readOwn = async (operation, ...fields) => {
  try {
    return isKnown() ? await read(operation, ...fields) : null;
  } catch (fault) {
    if (hasCode(fault, "not_authenticated")) return null; // the token was revoked
    throw fault;
  }
};

/** @type {Caller<null>} As a stranger, which leaves no mark on the player. Null if refused. */
export const peek = (operation, ...fields) =>
  insist(() => send(operation, fields, null)).then(
    ({ content }) => content,
    () => null,
  );

/**
 * Every page of a list.
 * @template Row
 * @param {(cursor?: string) => Promise<{results: Row[], next: string | null} | null>} readPage
 * @param {string} [cursor]
 * @returns {Promise<Row[]>}
 */
export async function readAll(readPage, cursor) {
  const { results = [], next = null } = (await readPage(cursor)) ?? {};
  const following = next && new URL(next).searchParams.get("cursor");
  return following ? [...results, ...(await readAll(readPage, following))] : results;
}

/**
 * Read a race again and again, and report each change. It ends when `onChange` says false.
 * @param {string} raceId
 * @param {(race: Api.Race) => number | false} onChange Gives the milliseconds between polls.
 * @param {typeof retry} persist
 */
export async function pollRace(raceId, onChange, persist = insist) {
  /** @type {number | false} */
  let wait = 0;
  let etag = "";
  while (wait !== false) {
    await pauseOrReconnect(wait);
    const { content, etag: latest } = await persist(() =>
      againIfRefused(() =>
        signed((token) => send("GET races/{race_id}", [{ race_id: raceId }], token, etag)),
      ),
    );
    etag = latest;
    if (content) wait = onChange(content);
  }
}

/**
 * Repeat a request until the server takes it, or refuses it for good.
 * @template Outcome
 * @param {() => Promise<Outcome>} request
 * @param {(problem: Problem) => void} onWait
 */
export async function retry(request, onWait = () => {}) {
  for (let backoff = 500; ; backoff = Math.min(2 * backoff, LONGEST_BACKOFF_MS)) {
    try {
      return await request();
    } catch (fault) {
      if (!(fault instanceof Problem && fault.isPassing)) throw fault;
      onWait(fault);
      await pauseOrReconnect(fault.retryAfter * 1000 || backoff);
    }
  }
}

/**
 * Like `retry`, but it tells the player that the page is waiting.
 * @template Outcome
 * @param {() => Promise<Outcome>} request
 * @param {(problem: Problem) => void} explain Says why the server has them wait.
 */
export async function insist(request, explain = (problem) => toast(problem.message)) {
  const id = Symbol();
  /** @param {boolean} isFailing */
  const note = (isFailing) => {
    if (isFailing) failing.add(id);
    else failing.delete(id);
    showWaiting(failing.size > 0);
  };
  try {
    return await retry(request, (problem) => {
      note(!problem.retryAfter);
      if (problem.retryAfter) explain(problem);
    });
  } finally {
    note(false);
  }
}

/**
 * The second try has the token of a login in another tab, or none.
 * @template Outcome
 * @param {() => Promise<Outcome>} request
 */
function againIfRefused(request) {
  return request().catch((fault) =>
    hasCode(fault, "invalid_token") ? request() : Promise.reject(fault),
  );
}

/**
 * One request with the token as it now is. If that is refused, the session hears of it.
 * @template Outcome
 * @param {(token: string | null) => Promise<Outcome>} request
 */
async function signed(request) {
  const token = recall("token");
  try {
    return await request(token);
  } catch (fault) {
    if (hasCode(fault, "invalid_token")) await noteRefused(token);
    throw fault;
  }
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
function pauseOrReconnect(milliseconds) {
  return new Promise((resolve) => {
    const end = () => {
      removeEventListener("online", end);
      resolve();
    };
    addEventListener("online", end);
    setTimeout(end, milliseconds);
  });
}
