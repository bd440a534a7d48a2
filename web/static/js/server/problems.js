// The API's refusals, in the player's language. Their `detail` is for programmers, and never shown.

import { _ } from "../page.js";

/** @typedef {{status: number, code: string} & Partial<Omit<Api.Problem, "code">>} Cause */

export class Problem extends Error {
  /** @param {Cause} document */
  constructor(document, retryAfter = 0) {
    super(wording(document));
    this.document = document;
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
function wording({ code, errors }) {
  const loggedOut = _("This device has been logged out.");
  const notFound = _("This cannot be found, or is not yours to see.");
  const misunderstood = _("The server did not understand. Reload the page, and try again.");
  const broken = _("The server is in trouble. Try again in a moment.");
  const badMoves = _("The server does not accept these moves.");
  /** @type {Record<string, string>} */
  const ours = {
    offline: _("This needs a connection, and the server cannot be reached."),
    logged_out: loggedOut,
    invalid_token: loggedOut,
    not_authenticated: loggedOut,
    not_found: notFound,
    unknown_game: notFound,
    bad_request: misunderstood,
    invalid_json: misunderstood,
    invalid_idempotency_key: misunderstood,
    idempotency_key_reused: misunderstood,
    request_in_progress: misunderstood,
    method_not_allowed: misunderstood,
    unsupported_media_type: misunderstood,
    server_error: broken,
    database_unavailable: broken,
    not_ready: broken,
    host_not_allowed: _("This service is not set up for this address."),
    body_too_large: _("That is too long to send."),
    illegal_move: badMoves,
    unreadable_move: badMoves,
    too_many_moves: _("This game has too many moves to be kept."),
    not_won: _("These moves do not win the game."),
    not_won_yet: _("Win this deal first."),
    no_game: _("You have not played this deal yet."),
    bad_deck: _("Those cards are not this game’s deck."),
    stale_progress: _("This game has gone on elsewhere."),
    no_reminder: _("Choose the reminder’s hour first."),
    too_many_devices: _("Too many of your devices have the reminder."),
    unknown_push_service: _("This service cannot send notifications to this browser."),
    staff_account: _("An admin must take away your staff rights first."),
    not_owner: _("Only the club’s owner can do this."),
    not_host: _("Only the host can do this."),
    too_few_racers: _("A race needs at least two players."),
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
    race_not_over: _("This race has not been decided yet."),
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
    name: _("That name is empty, too long, or has characters that cannot be seen."),
    code: ours.invalid_reset_code,
    invite_code: ours.unknown_invite_code,
    current_password: ours.wrong_password,
  };
  if (code !== "invalid") return Object.hasOwn(ours, code) ? ours[code] : _("That did not work.");
  const field = Object.keys(errors ?? {}).find((name) => Object.hasOwn(fields, name));
  return field ? fields[field] : _("Something in that is not valid. Check it, and try again.");
}
