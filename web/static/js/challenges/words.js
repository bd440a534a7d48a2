// A challenge in sentences, for its page and for the list.

import { _, language, ngettext } from "../page.js";

const MOST_NAMED = 3;

/** @param {Api.Challenge} challenge */
export function headline({ sent, sender: { player, move_count: moves, assisted } }) {
  if (!moves) return sent ? _("Your challenge") : _("A challenge from {player}", { player });
  if (!sent) return winText({ player, move_count: moves, assisted: Boolean(assisted) });
  return assisted
    ? _("You won in {moves} moves, with help", { moves })
    : _("You won in {moves} moves", { moves });
}

/** @param {Pick<Api.Result, "player" | "move_count" | "assisted">} win */
export function winText({ player, move_count: moves, assisted }) {
  return assisted
    ? _("{player} won in {moves} moves, with help", { player, moves })
    : _("{player} won in {moves} moves", { player, moves });
}

/**
 * Who has won, and who has taken it and has yet to.
 * @param {Api.Challenge} challenge
 * @param {number} mostNamed Of each.
 */
export function standing({ takers, taken_by, won_by }, mostNamed = MOST_NAMED) {
  if (!taken_by) return _("Nobody has taken it yet.");
  /** @type {(won: boolean, count: number) => {names: string}} */
  const those = (won, count) => ({
    names: namesText(takers.filter((taker) => taker.won === won).slice(0, mostNamed), count),
  });
  return [
    won_by > 0 && _("Taken and won: {names}.", those(true, won_by)),
    taken_by > won_by && _("Taken, not yet won: {names}.", those(false, taken_by - won_by)),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Api.Taker[]} named
 * @param {number} count With those who are not named.
 */
function namesText(named, count) {
  const names = named.map(({ you, player }) => (you ? _("you") : player));
  const rest = count - names.length;
  if (!names.length) return ngettext("{count} player", "{count} players", rest);
  if (rest) names.push(ngettext("{count} other", "{count} others", rest));
  return new Intl.ListFormat(language).format(names);
}
