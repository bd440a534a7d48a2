// A table in a race against a replay. Only such a table loads this.

import { isSameLine, keptGame } from "../device/games.js";
import { ask } from "../dialogs.js";
import { byId, element } from "../dom.js";
import { toast } from "../notices.js";
import { _ } from "../page.js";
import { showRivals } from "../race/rivals.js";
import { isWon } from "../table/game.js";
import { keepRace, keptRace } from "./kept.js";
import { afterWin, ownPercent, rivalPercent, runFor } from "./race.js";
import { raceAgain } from "./starting.js";
import { openingText, rivalName, verdictText } from "./words.js";

/** @import {Game} from "../table/game.js" */
/** @import {State} from "../table/state.js" */
/** @import {SoloRace} from "./race.js" */

export class ReplayRace {
  #shown = "";

  /** @param {Api.Deal} deal */
  constructor(deal) {
    this.deal = deal;
  }

  /**
   * Before the cards are laid, so that they need not make way for the lanes.
   * @param {State} state
   */
  mount({ game }) {
    const race = keptRace(this.deal.id);
    if (!race) return;
    byId("racers").hidden = false;
    this.#showLanes(race, game);
    if (!race.outcome && !race.seconds) toast(openingText(race.rival));
  }

  /**
   * The race is read afresh each time, since another tab may have run it on.
   * @param {State | null} before
   * @param {State} state Its moves have yet to be kept, unless they came from elsewhere.
   */
  follow(before, { game }) {
    const kept = before?.game !== game && keptRace(this.deal.id);
    if (!kept) return;
    const race = this.#advanced(kept, before?.game, game);
    if (race !== kept) keepRace(this.deal.id, race);
    this.#showLanes(race, game);
    const isNews = !before || !kept.outcome;
    if (isNews && race.outcome === "lost" && !race.playsOn && !isWon(game)) this.#sayLost(race);
  }

  /**
   * On a win's panel: how the race ended, and a way to go again.
   * @param {{remarks: Element, next: Element}} panel
   */
  addVerdict({ remarks, next }) {
    const race = keptRace(this.deal.id);
    if (!race?.outcome) return;
    remarks.before(element("p", { class: "solo-verdict" }, verdictText(race)));
    const again = element("button", { click: () => raceAgain(this.deal, race) }, _("Race again"));
    // After a friend's game, the first way on is to the challenge.
    again.classList.toggle("primary", race.terms !== null);
    if (race.terms) next.replaceWith(again);
    else next.after(element("p", { class: "actions" }, again));
  }

  /**
   * @param {SoloRace} race
   * @param {Game | undefined} earlier
   * @param {Game} game
   */
  #advanced(race, earlier, game) {
    if (earlier?.moves === game.moves) return runFor(race, game.seconds - earlier.seconds);
    if (!isWon(game)) return race;
    const { moves, isAssisted } = keptGame(this.deal.id);
    return afterWin(race, { isHere: !isSameLine(moves, game.moves), hadHelp: isAssisted });
  }

  /**
   * @param {SoloRace} race
   * @param {Game} game
   */
  #showLanes(race, game) {
    const player = _("Replay · {player}", { player: rivalName(race.rival) });
    const racers = [
      { you: true, player: "", percent: ownPercent(game), winner: race.outcome === "won" },
      { you: false, player, percent: rivalPercent(race), winner: race.outcome === "lost" },
    ];
    const text = JSON.stringify(racers);
    if (text !== this.#shown) showRivals({ racers });
    this.#shown = text;
  }

  /** @param {SoloRace} race */
  async #sayLost(race) {
    const text = `${verdictText(race)} ${_("You can still win the deal.")}`;
    const answers = { again: _("Race again"), on: _("Play on") };
    const answer = await ask(_("The replay won"), text, answers);
    if (answer === "again") await raceAgain(this.deal, race);
    else keepRace(this.deal.id, { ...(keptRace(this.deal.id) ?? race), playsOn: true });
  }
}
