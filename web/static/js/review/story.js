// A review in a player's words: the moments that mattered, and the sum. It may be anyone's game.

import { _, language, ngettext } from "../page.js";

const LEAST_SWING = 0.1; // a card that moves the chance by less is not worth a remark
const SOUND_SKILL = 0.8; // above this, what is missing may be the noise of the estimates
const MOST_SWINGS = 3; // of each kind

/**
 * @typedef {object} Moment
 * @property {"mistake" | "unlucky" | "lucky" | "hindsight"} kind
 * @property {number} at How many moves the table shows: a choice is shown before it, a card after.
 * @property {number} size How far it moved the chance.
 * @property {string} [change] From what to what.
 * @property {string} title
 * @property {string} text
 * @property {string[]} [better] Another move from there, after any draws that lead to it.
 */

/**
 * Only what is certain reads as 0% or 100%.
 * @param {number} share
 */
export function percent(share) {
  const shown = share > 0 && share < 1 ? Math.min(0.99, Math.max(0.01, share)) : share;
  return shown.toLocaleString(language, { style: "percent" });
}

/**
 * In points of chance, with its sign.
 * @param {number} change
 */
export function points(change) {
  const whole = Math.round(100 * change);
  return whole < 0 ? `−${-whole}` : `${whole ? "+" : ""}${whole}`;
}

/**
 * In the order of the game.
 * @param {Api.Review} review
 * @returns {Moment[]}
 */
export function momentsOf(review) {
  const mistakes = review.steps.filter((step) => step.mistake).map(mistakeMoment);
  const swings = swingsOf(review).sort((one, other) => other.size - one.size);
  /** @param {Moment["kind"]} kind */
  const largest = (kind) => swings.filter((swing) => swing.kind === kind).slice(0, MOST_SWINGS);
  const hindsight = hindsightOf(review).filter(({ at }) => !mistakes.some((one) => one.at === at));
  const moments = [...largest("unlucky"), ...largest("lucky"), ...mistakes, ...hindsight];
  return moments.sort((one, other) => one.at - other.at);
}

/**
 * Where to begin: at the worst mistake, else at the worst card of a game not won, else at what
 * hindsight adds. Failing those, a win begins at the opening, since its last table is bare.
 * @param {Api.Review} review
 */
export function turningPoint(review) {
  const moments = momentsOf(review).sort((one, other) => other.size - one.size);
  const worst =
    moments.find(({ kind }) => kind === "mistake") ??
    moments.find(({ kind }) => kind === "unlucky" && !review.won) ??
    moments.find(({ kind }) => kind === "hindsight");
  return worst?.at ?? (review.won ? 0 : review.move_count);
}

/**
 * @param {Api.Review} review A whole one.
 * @param {Pick<Api.Deal, "winnable">} deal
 */
export function summaryOf(review, deal) {
  const count = review.steps.filter((step) => step.mistake).length;
  if (review.won) return praiseFor(count);
  if (deal.winnable === false) return _("This deal could not be won, however it was played.");
  const faults = count
    ? ngettext("There was one mistake.", "There were {count} mistakes.", count)
    : _("There was no real mistake.");
  if (review.winnable === "yes") return `${_("This game can still be won.")} ${faults}`;
  if (!count && review.skill >= SOUND_SKILL && review.luck <= -LEAST_SWING) {
    return _("The choices were good, but the cards fell badly.");
  }
  return `${faults} ${causeOfLoss(review, count)}`.trim();
}

/** @param {number} mistakes */
function praiseFor(mistakes) {
  if (!mistakes) return _("A win with no real mistake. Well played!");
  return ngettext(
    "A win! One move made it harder than it had to be.",
    "A win! {count} moves made it harder than it had to be.",
    mistakes,
  );
}

/**
 * @param {Api.Review} review
 * @param {number} mistakes
 */
function causeOfLoss({ steps, chances, skill, luck, winnable }, mistakes) {
  const cost = steps.reduce((sum, step) => sum + costOf(step), 0);
  if (-luck >= Math.max(LEAST_SWING, cost)) return _("Most of the harm was done by the cards.");
  if (mistakes) return _("With other moves, it might have been won.");
  if (skill < SOUND_SKILL) return _("Small slips added up, though.");
  if (chances[0] < 0.5) return _("The odds were against it from the start.");
  return winnable === "no" ? _("But the cards as they lie allow no win.") : "";
}

/**
 * @param {Api.ReviewStep} step
 * @returns {Moment}
 */
function mistakeMoment({ index, chance, best_line, best_chance }) {
  const odds = { played: percent(chance), best: percent(best_chance) };
  return {
    kind: "mistake",
    at: index,
    size: best_chance - chance,
    change: `${odds.best} → ${odds.played}`,
    title: _("Move {number}: a mistake", { number: index + 1 }),
    text: chance
      ? _("It left a chance of {played}, where the better move kept {best}.", odds)
      : _("It gave the game away, where the better move kept a chance of {best}.", odds),
    better: best_line,
  };
}

/**
 * What each move's new card did to the chance, where that was much.
 * @param {Api.Review} review
 * @returns {Moment[]}
 */
function swingsOf({ chances, steps }) {
  const choices = new Map(steps.map((step) => [step.index, step]));
  return chances.slice(1).flatMap((after, index) => {
    const step = choices.get(index);
    // There are two estimates from before the card, and a swing has to be clear of both.
    const low = step?.chance ?? chances[index];
    const high = chances[index] - (step ? costOf(step) : 0);
    const before = Math.max(low, Math.min(high, after));
    const [at, size] = [index + 1, Math.abs(after - before)];
    if (size < LEAST_SWING) return [];
    const odds = { before: percent(before), after: percent(after) };
    const swing = { at, size, change: `${odds.before} → ${odds.after}` };
    const effect = _("The chance went from {before} to {after}.", odds);
    if (after > before) {
      const title = _("Move {number}: good luck", { number: at });
      return { ...swing, kind: "lucky", title, text: `${_("The cards fell well.")} ${effect}` };
    }
    const title = _("Move {number}: bad luck", { number: at });
    return { ...swing, kind: "unlucky", title, text: `${badLuck(step)} ${effect}` };
  });
}

/** @param {Api.ReviewStep} step */
function costOf({ chance, best_chance }) {
  return best_chance - chance;
}

/** @param {Api.ReviewStep | undefined} step */
function badLuck(step) {
  if (!step) return _("There was no other move, and the cards fell badly.");
  const isGood = step.best === step.move;
  return isGood ? _("A good choice, but the cards fell badly.") : _("The cards fell badly.");
}

/**
 * What the solver adds by seeing every card. It is never held against the player.
 * @param {Api.Review} review
 * @returns {Moment[]}
 */
function hindsightOf({ lost_at, behind_at }) {
  const slip = lost_at ?? behind_at;
  if (!slip) return [];
  const number = slip.index + 1;
  const lastWin = slip.proven
    ? _("For someone who could see every card, this was the last chance to win.")
    : _("For someone who could see every card, there was still a win here.");
  const [title, text] = lost_at
    ? [_("Move {number}: with hindsight", { number }), lastWin]
    : [
        _("Move {number}: a shorter way", { number }),
        _("For someone who could see every card, another move here wins in par."),
      ];
  return [{ kind: "hindsight", at: slip.index, size: 0, title, text, better: [slip.better] }];
}
