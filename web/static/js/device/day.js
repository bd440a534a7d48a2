// How far the player is through a date's dailies, as far as this device knows, and what comes next.

import { dailyGames } from "../page.js";
import { deadlineOf } from "../time.js";
import { dealsOn } from "./deals.js";
import { keptGame } from "./games.js";
import { gamesWonOn, keptStanding } from "./standing.js";

const DIFFICULTIES = ["easy", "medium", "hard", null];

/**
 * @typedef {object} Line A win of one daily.
 * @property {boolean} on_time
 * @property {number | null} move_count Null if it was won elsewhere, and no more is known.
 * @property {number | null} par
 * @property {boolean} assisted
 */
/** @typedef {{game: string, deal?: Api.Deal, win: Line | null, begunAt: number | null}} Daily */
/** @typedef {{date: string, dailies: Daily[], won: number, isCrowned: boolean}} Day */

/**
 * A win at this device's table counts before it is sent.
 * @param {string} date
 * @returns {Day}
 */
export function dayOf(date) {
  const [deals, standing] = [dealsOn(date), keptStanding()];
  const dailies = dailyGames.map((game) => {
    const deal = deals.find((one) => one.game === game);
    const win = bestOf([deal && winHere(deal, date), ...winsHeardOf(standing, date, game)]);
    return { game, deal, win, begunAt: deal && !win ? begunAt(deal, standing) : null };
  });
  const won = dailies.filter(({ win }) => win).length;
  return { date, dailies, won, isCrowned: dailies.every(({ win }) => win?.on_time) };
}

/**
 * The daily that was left last, else the gentlest that is not won.
 * @param {Day} day
 * @returns {{deal: Api.Deal, isBegun: boolean} | undefined}
 */
export function nextDaily({ dailies }) {
  const left = dailies.flatMap(({ deal, win, begunAt }) =>
    deal && !win ? { deal, isBegun: begunAt !== null, leftAt: begunAt ?? -1 } : [],
  );
  return left.sort((one, other) => other.leftAt - one.leftAt || gentler(one.deal, other.deal))[0];
}

/**
 * Whether the server has a win of this date that was not sent from here, and so can tell more.
 * @param {Api.Streaks} streaks
 * @param {string} date
 */
export function isPlayedElsewhere(streaks, date) {
  const sent = dealsOn(date).filter(({ id }) => keptGame(id).win?.answer);
  return gamesWonOn(streaks, date).some((game) => !sent.some((deal) => deal.game === game));
}

/**
 * A difficulty is within its game. A beginner's share of wins compares one game with another.
 * @param {Api.Deal} one
 * @param {Api.Deal} other
 */
function gentler(one, other) {
  return (
    DIFFICULTIES.indexOf(one.difficulty) - DIFFICULTIES.indexOf(other.difficulty) ||
    (other.quick_wins ?? 0) - (one.quick_wins ?? 0) ||
    (other.chance ?? 0) - (one.chance ?? 0)
  );
}

/**
 * @param {Api.Deal} deal
 * @param {string} date
 * @returns {Line | undefined}
 */
function winHere({ id, par }, date) {
  const { win, isAssisted } = keptGame(id);
  if (!win || win.refusal) return;
  if (win.answer) return win.answer.result;
  const on_time = Date.now() < deadlineOf(date);
  return { on_time, move_count: win.line.split(" ").length, par, assisted: isAssisted };
}

/**
 * @param {import("./standing.js").Standing} standing
 * @param {string} date
 * @param {string} game
 * @returns {(Line | false | undefined)[]}
 */
function winsHeardOf({ streaks, day }, date, game) {
  const isCredited = gamesWonOn(streaks, date).some((slug) => slug === game);
  return [
    day?.date === date && day.games.find((one) => one.game === game && one.won),
    isCredited && { on_time: true, move_count: null, par: null, assisted: false },
  ];
}

/**
 * As the server keeps it: the line that ranks best, and on time if any was.
 * @param {(Line | false | undefined)[]} candidates
 */
function bestOf(candidates) {
  const lines = candidates.flatMap((line) => line || []);
  const [best] = lines
    .filter(({ move_count }) => move_count !== null)
    .sort(
      (one, other) =>
        Number(one.assisted) - Number(other.assisted) ||
        Number(one.move_count) - Number(other.move_count),
    );
  return lines.length ? { ...(best ?? lines[0]), on_time: lines.some((one) => one.on_time) } : null;
}

/**
 * When its last move was made, or 0 if that was on another device. Null if it is not begun.
 * @param {Api.Deal} deal
 * @param {import("./standing.js").Standing} standing
 */
function begunAt({ id }, { unfinished }) {
  const { moves, playedAt, version } = keptGame(id);
  if (moves.length) return playedAt;
  return unfinished.some((game) => game.deal === id && game.version > version) ? 0 : null;
}
