// Places and outcomes of a race, in words. The table, the result and the list all use these.

import { _, language } from "../page.js";

const ORDINALS = new Intl.PluralRules(language, { type: "ordinal" });

/** @param {number} place */
export function ordinal(place) {
  /** @type {Record<string, string>} */
  const forms = {
    one: _("{place}st", { place }),
    two: _("{place}nd", { place }),
    few: _("{place}rd", { place }),
  };
  return forms[ORDINALS.select(place)] ?? _("{place}th", { place });
}

/**
 * Who won a race that is over.
 * @param {{state: string, racers: (Api.Rival & {you?: boolean})[]}} race
 */
export function outcomeText({ state, racers }) {
  if (state !== "finished") return _("Nobody won this race.");
  const winner = racers.find(({ place }) => place === 1);
  if (!winner) return _("The winner has since deleted their account.");
  return winner.you
    ? _("You won the race!")
    : _("{player} won the race.", { player: winner.player });
}

/** @param {number} place A later one than first. */
export function placeText(place) {
  return _("You finished {place}.", { place: ordinal(place) });
}

/** @param {Api.Rematch} rematch */
export function rematchText({ host, state, open, joined }) {
  if (state === "finished") return _("The rematch has been played.");
  if (state !== "lobby") return _("The rematch has begun.");
  if (joined) return _("You have a seat in the rematch.");
  return open ? _("{player} wants a rematch.", { player: host }) : _("The rematch is full.");
}

/**
 * The racers in their order, with null in each place whose holder's account is no more.
 * @param {Pick<Api.RaceResult, "racers" | "finishers">} result
 */
export function withVacancies({ racers, finishers }) {
  const placed = Array.from(
    { length: finishers },
    (_none, index) => racers.find(({ place }) => place === index + 1) ?? null,
  );
  return [...placed, ...racers.filter(({ place }) => !place)];
}
