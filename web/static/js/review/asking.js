// Asks the server for a game's review, part by part, for as long as the player stays with it.

import { amendGame, keptGame } from "../device/games.js";
import { toast } from "../notices.js";
import { _ } from "../page.js";
import { act, retry } from "../server/api.js";
import { checkConnection } from "../server/http.js";
import { sendWinsOf } from "../server/outbox.js";
import { hasCode } from "../server/problems.js";
import { isWon } from "../table/game.js";
import { isHelpWanted } from "../table/help-terms.js";
import { admitHopeless } from "../table/hopeless.js";
import { ReviewScreen } from "./screen.js";

/** @import {Subject} from "./screen.js" */

/**
 * It ends when the player leaves the review, or if they would rather not have it.
 * @param {Subject} subject
 */
export async function reviewGame(subject) {
  try {
    await checkConnection();
  } catch (fault) {
    if (!hasCode(fault, "offline")) throw fault;
    toast(_("A review needs a connection. Try again once there is one."));
    return;
  }
  if (isHelp(subject) && !(await isWanted(subject))) return;
  admitHopeless(subject.deal);
  const screen = new ReviewScreen(subject);
  screen.open();
  try {
    await Promise.race([screen.closed, fill(screen)]);
    await screen.closed;
  } finally {
    screen.dialog.close(); // so that a refusal is told on the page
  }
}

/**
 * As the server has it: all but a win in par. Someone may have lowered par since the deal was read.
 * @param {Subject} subject
 */
function isHelp({ deal, game }) {
  const par = keptGame(deal.id).win?.answer?.result.par ?? deal.par ?? Infinity;
  return !isWon(game) || game.moves.length > par;
}

/** @param {Subject} subject */
function isWanted({ deal, game }) {
  return isHelpWanted(deal, {
    question: _("Review this game?"),
    yes: _("Show the review"),
    preface: isWon(game)
      ? _("This win stands as it is, but a review shows how to better it.")
      : _("A review shows better moves, so it counts as help."),
  });
}

/** @param {ReviewScreen} screen */
async function fill(screen) {
  const { deal, game } = screen.subject;
  /** @type {string | null | undefined} */
  let resume;
  const askForPart = async () => {
    await sendWinsOf(deal.id); // or a win that waits on the device would arrive as assisted
    const fields = { deal_id: deal.id, moves: game.moves, resume };
    return screen.dialog.open ? act("POST deals/{deal_id}/review", fields) : null;
  };
  /** @param {import("../server/problems.js").Problem} problem */
  const explain = (problem) =>
    screen.say(
      hasCode(problem, "offline")
        ? _("There is no connection. The review will go on once there is one.")
        : _("The server is busy. The review will go on in a moment."),
    );
  while (resume !== null) {
    const review = await retry(async () => (screen.dialog.open ? askForPart() : null), explain);
    if (!review) return;
    if (review.behind_at || !review.won) amendGame(deal.id, { isAssisted: true });
    if (screen.dialog.open) screen.show(review);
    resume = review.resume;
  }
}
