// The forms on a game's page that deal a seed or a pasted deck.

import { keepDeal } from "./device/deals.js";
import { byId } from "./dom.js";
import { _, pathTo } from "./page.js";
import { call } from "./server/api.js";
import { Problem } from "./server/problems.js";
import { onSubmit } from "./site.js";

const MOST_NAMED = 8;

/** @param {string} slug */
export function takeOwnDeals(slug) {
  /** @param {{seed: string} | {deck: string}} given */
  const play = async (given) => {
    try {
      const deal = keepDeal(await call("POST games/{slug}/deals", { slug, ...given }));
      location.assign(pathTo(`/play/${deal.id}`));
    } catch (fault) {
      if (fault instanceof Problem) fault.message = causeOf(fault) || fault.message;
      throw fault;
    }
  };
  // A phone's keyboard adds a space after a word, which would be another seed.
  onSubmit(byId("by-seed"), ({ seed }) => play({ seed: seed.trim() }));
  onSubmit(byId("by-deck"), ({ deck }) => play({ deck }));
}

/** @param {Problem} problem */
function causeOf({ code, document: { line, word, missing = [], repeated = [], errors } }) {
  if (code === "not_found") return _("This deal cannot be played yet.");
  if (errors?.seed) return _("A seed has from 1 to 200 characters.");
  if (word) return _("“{word}” is not a card of this game.", { word });
  const miscounts = [
    missing.length > 0 && _("Missing: {cards}.", { cards: few(missing) }),
    repeated.length > 0 && _("Given too often: {cards}.", { cards: few(repeated) }),
  ].filter(Boolean);
  if (miscounts.length || !line) return miscounts.join(" ");
  return _("Line {line} does not fit this game’s opening table.", { line });
}

/** @param {string[]} cards */
function few(cards) {
  const more = cards.length - MOST_NAMED;
  return cards.slice(0, MOST_NAMED).join(" ") + (more > 0 ? ` (+${more})` : "");
}
