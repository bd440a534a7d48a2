// The solver's help: hints, a way out of a dead end, and the review of a game.

import { amendGame, keptGame } from "../device/games.js";
import { ask, closeDialogs } from "../dialogs.js";
import { byId, oneAtATime } from "../dom.js";
import { toast } from "../notices.js";
import { _, ngettext, pathTo } from "../page.js";
import { reviewGame } from "../review/asking.js";
import { parseMove } from "../rules/moves.js";
import { act } from "../server/api.js";
import { checkConnection } from "../server/http.js";
import { sendWinsOf } from "../server/outbox.js";
import { hasCode } from "../server/problems.js";
import { isWon, leapt, restarted, rewound } from "./game.js";
import { isHelpWanted } from "./help-terms.js";
import { admitHopeless } from "./hopeless.js";
import { undo } from "./state.js";

export class Advice {
  #isBusy = false;
  /** It is offered in several places, and is open once at most. */
  review = oneAtATime(() => this.#review());

  /**
   * @param {import("./state.js").Table} table
   * @param {Api.Deal} deal
   */
  constructor(table, deal) {
    this.table = table;
    this.deal = deal;
  }

  async hint() {
    if (isWon(this.table.state.game)) return;
    const hopeless = admitHopeless(this.deal);
    if (hopeless) return this.#offerAnother(hopeless);
    const hint = await this.#askForHint();
    if (hint?.move) this.#pointOut(hint.move);
    else if (hint) await this.#offerWayBack(hint);
  }

  /** @param {"stuck" | "futile"} kind */
  async deadEnd(kind) {
    const hopeless = admitHopeless(this.deal);
    const text =
      kind === "stuck"
        ? _("Every card is blocked. Pazienza!")
        : _("The moves that are left lead nowhere, so this game cannot be won. Pazienza!");
    const answer = await ask(_("No more moves"), hopeless ? `${text} ${hopeless}` : text, {
      another: Boolean(hopeless) && _("Play a new deal"),
      undo: _("Undo"),
      back: !hopeless && !this.deal.raced && _("Back to the last winnable position"),
      review: !this.deal.raced && _("Review"),
      restart: !hopeless && _("Restart"),
    });
    if (answer === "another") this.#dealAnother();
    if (answer === "undo") this.table.update(undo);
    if (answer === "restart") this.restart();
    if (answer === "review") this.review();
    if (answer === "back") {
      const hint = await this.#askForHint();
      if (hint) this.#goBack(hint.last_winnable);
    }
  }

  restart() {
    if (!this.table.state.game.moves.length) return;
    this.table.updateGame(restarted);
    toast(admitHopeless(this.deal) ?? _("Restarted. Undo brings your game back."));
  }

  /** Someone who leaves a game that they could never have won is told so first. */
  async giveUp() {
    const isNews = this.table.state.game.moves.length && !keptGame(this.deal.id).isToldHopeless;
    const hopeless = isNews && admitHopeless(this.deal);
    if (hopeless) await this.#offerAnother(hopeless);
    else this.#dealAnother();
  }

  #dealAnother() {
    location.assign(pathTo(`/play/${this.deal.game}/new`));
  }

  /** @param {string} why */
  async #offerAnother(why) {
    const answer = await ask(_("There is no way to win"), why, {
      another: _("Play a new deal"),
      review: this.table.state.game.moves.length > 0 && _("Review"),
      stay: _("Play on"),
    });
    if (answer === "another") this.#dealAnother();
    if (answer === "review") this.review();
  }

  #review() {
    const { about, game } = this.table.state;
    /** @type {(kept: number, move: string) => void} */
    const tryMove = (kept, move) => {
      closeDialogs();
      this.table.updateGame((now) => leapt(now, game.moves.slice(0, kept)));
      this.#pointOut(move);
    };
    return reviewGame({ about, deal: this.deal, game, tryMove });
  }

  /** @param {Api.Hint} hint */
  async #offerWayBack({ winnable, last_winnable }) {
    const title =
      winnable === "no" ? _("This game cannot be won from here") : _("The solver cannot tell");
    if (last_winnable === null) {
      await ask(title, _("The solver knows no way to win this deal."), { close: _("Close") });
      return;
    }
    const text = ngettext(
      "There was a way to win {count} move ago.",
      "There was a way to win {count} moves ago.",
      this.table.state.game.moves.length - last_winnable,
    );
    const answer = await ask(title, text, {
      back: _("Back to the last winnable position"),
      review: _("Review"),
      stay: _("Play on"),
    });
    if (answer === "back") this.#goBack(last_winnable);
    if (answer === "review") this.review();
  }

  /** @param {number | null} kept */
  #goBack(kept) {
    if (kept === null) toast(_("The solver knows no way to win this deal."));
    else this.table.updateGame((game) => rewound(game, kept));
  }

  /** @param {string} move */
  #pointOut(move) {
    this.table.update((state) => ({ ...state, held: null, hinted: parseMove(move) }));
  }

  /** Null if the player would rather not, has moved on meanwhile, or is being answered already. */
  async #askForHint() {
    if (this.#isBusy) return null;
    this.#setBusy(true);
    try {
      await checkConnection();
      const wording = { question: _("Ask the solver?"), yes: _("Ask") };
      if (!(await isHelpWanted(this.deal, wording))) return null;
      const { moves } = this.table.state.game;
      await sendWinsOf(this.deal.id);
      const answer = await act("POST deals/{deal_id}/hint", { deal_id: this.deal.id, moves });
      amendGame(this.deal.id, { isAssisted: true });
      return this.table.state.game.moves === moves ? answer : null;
    } catch (fault) {
      if (!hasCode(fault, "offline")) throw fault;
      toast(_("The solver’s help needs a connection. You can play on without one."));
      return null;
    } finally {
      this.#setBusy(false);
    }
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    byId("hint").classList.toggle("busy", isBusy);
  }
}
