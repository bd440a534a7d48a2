// The API's refusals, in the player's language.

import { _, language } from "../page.js";

/** @typedef {Pick<Api.Problem, "status" | "code"> & Partial<Api.Problem>} Cause */

export class Problem extends Error {
  /** @param {Cause} document */
  constructor(document, retryAfter = 0) {
    super(wording(document));
    this.status = document.status;
    this.code = document.code;
    this.retryAfter = retryAfter;
  }

  /** Whether the same request may succeed later. */
  get isPassing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * @param {unknown} fault
 * @param {string[]} codes
 */
export function hasCode(fault, ...codes) {
  return fault instanceof Problem && codes.includes(fault.code);
}

/**
 * For a request that the page can do without. A fault of the script's own is still thrown.
 * @param {unknown} fault
 */
export function doWithout(fault) {
  if (fault instanceof Problem) return null;
  throw fault;
}

/** @param {Cause} problem */
function wording({ code, detail = "", errors = {} }) {
  /** @type {Record<string, string>} */
  const ours = {
    offline: _("This needs a connection, and the server cannot be reached."),
    logged_out: _("This device has been logged out."),
    not_found: _("This cannot be found, or is not yours to see."),
    throttled: _("That was too many tries. Wait a little."),
    solver_busy: _("The solver is busy. Try again in a moment."),
    deals_not_ready: _("No such deal is ready yet. Try again in a moment."),
    no_fair_deals: _(
      "This service cannot find fair deals. Turn off “Fair deals only” in Settings.",
    ),
    no_fair_spare: _(
      "A fair deal needs a connection. To play another now, turn off “Fair deals only” in Settings.",
    ),
    invalid_credentials: _("The username, the email or the password is wrong."),
    wrong_password: _("The current password is wrong."),
    username_taken: _("That name is taken, or one that looks like it is."),
    display_name_taken: _(
      "That looks like another player’s username. Add a surname or an initial, or log in if it is yours.",
    ),
    invalid_reset_code: _("This code is wrong, used or out of date."),
    invalid_device_link: _("This code is wrong, used or out of date."),
    unknown_invite_code: _("No club has this code. It may have been replaced."),
    club_full: _("This club is full."),
    too_many_clubs: _("You are in too many clubs already."),
    race_full: _("This race is full."),
    race_closed: _("This race has already begun."),
    race_running: _("There is no help during a race."),
    solution_sealed: _("The solution stays secret while others are still playing."),
    no_solution: _("This deal has no known solution."),
  };
  /** @type {Record<string, string>} */
  const fields = {
    username: _(
      "A username has up to 50 letters of any script, digits and . _ - @ +, with no spaces.",
    ),
    password: _("Choose a password of 8 characters or more, not a common one and not only digits."),
    display_name: _(
      "A name has up to 40 characters that can be seen, and is not a guest’s number.",
    ),
    email: _("That is not an email address."),
  };
  const known = ours[code] ?? fields[Object.keys(errors)[0]];
  if (known) return known;
  return language === "en" ? detail.replace(/^\S+: /, "") : _("That is not allowed.");
}
