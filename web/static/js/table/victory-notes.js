// What else a win has brought, for its panel. This is loaded once the server has acknowledged the
// win, so what it imports adds nothing to a first visit.

import { achievementNote } from "../achievements/notes.js";
import { element, fillWith } from "../dom.js";
import { askToSecure } from "../securing.js";
import { doWithout } from "../server/problems.js";

/** @import {Child} from "../dom.js" */

/**
 * Gives what to show, or nothing. It is asked again whenever the panel is opened again.
 * @typedef {(win: Api.Win) => Child | Promise<Child>} Note
 */

/**
 * In the order in which they stand.
 * @type {Note[]}
 */
const NOTES = [achievementNote, ({ streak }) => askToSecure(streak.current)];

/**
 * Each keeps its place, however late it comes, and one that the server refuses is left out.
 * @param {HTMLElement} parent
 * @param {Api.Win} win
 */
export function addNotes(parent, win) {
  for (const note of NOTES) {
    const place = parent.appendChild(element("div"));
    Promise.resolve(note(win)).then((content) => fillWith(place, content), doWithout);
  }
}
