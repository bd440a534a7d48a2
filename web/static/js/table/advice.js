// The solver's help: hints, a way out of a dead end, and the review of a game.

import { amendGame, keptGame } from "../device/games.js";
import { ask } from "../dialogs.js";
import { byId } from "../dom.js";
import { toast } from "../notices.js";
import { _, ngettext } from "../page.js";
import { parseMove } from "../rules/moves.js";
import { act } from "../server/api.js";
import { checkConnection } from "../server/http.js";
import { sendWinsOf } from "../server/outbox.js";
import { hasCode } from "../server/problems.js";
import { isWon, leapt, restarted, rewound } from "./game.js";
import { costOfHelp } from "./help-terms.js";
import { undo } from "./state.js";

export class Advice {
  #isBusy = false;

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
    const hint = await this.#askForHint();
    if (hint?.move) this.#pointOut(hint.move);
    else if (hint) await this.#offerWayBack(hint);
  }

  /** @param {"stuck" | "futile"} kind */
  async deadEnd(kind) {
    const text =
      kind === "stuck"
        ? _("Every card is blocked. Pazienza!")
        : _("The moves that are left lead nowhere, so this game cannot be won. Pazienza!");
    const answer = await ask(_("No more moves"), text, {
      undo: _("Undo"),
      back: _("Back to the last winnable position"),
      review: _("Where did I go wrong?"),
      restart: _("Restart"),
    });
    if (answer === "undo") this.table.update(undo);
    if (answer === "restart") this.restart();
    if (answer === "review") await this.review();
    if (answer === "back") {
      const hint = await this.#askForHint();
      if (hint) this.#goBack(hint.last_winnable);
    }
  }

  restart() {
    if (!this.table.state.game.moves.length) return;
    this.table.updateGame(restarted);
    toast(_("Restarted. Undo brings your game back."));
  }

  async review() {
    const review = await this.#consult((fields) => act("POST deals/{deal_id}/review", fields));
    if (!review) return;
    const slip = review.lost_at ?? review.behind_at;
    if (!slip) {
      toast(
        review.won
          ? _("The solver found nothing to improve.")
          : _("The solver knows no way to win this deal."),
      );
      return;
    }
    const number = slip.index + 1;
    const finding = review.lost_at
      ? _("The game could be won until move {number}.", { number })
      : _("You were on course for par until move {number}.", { number });
    const doubt = slip.proven
      ? ""
      : _("After it, the solver found no way, though there may be one.");
    const text = [finding, doubt, _("Undo will bring your own game back.")].join(" ");
    if (await ask(_("Review"), text, { show: _("Show me a better move") })) {
      this.table.updateGame((game) => leapt(game, game.moves.slice(0, slip.index)));
      this.#pointOut(slip.better);
    }
  }

  #askForHint() {
    return this.#consult((fields) => act("POST deals/{deal_id}/hint", fields));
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
    const answers = { back: _("Back to the last winnable position"), stay: _("Play on") };
    if ((await ask(title, text, answers)) === "back") this.#goBack(last_winnable);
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

  /**
   * Null if the player would rather not, has moved on in the meantime, or is being answered already.
   * @template Answer
   * @param {(fields: {deal_id: string, moves: string[]}) => Promise<Answer>} request
   */
  async #consult(request) {
    if (this.#isBusy) return null;
    this.#setBusy(true);
    try {
      await checkConnection();
      if (!(await this.#isWanted())) return null;
      const { moves } = this.table.state.game;
      await sendWinsOf(this.deal.id);
      const answer = await request({ deal_id: this.deal.id, moves });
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

  async #isWanted() {
    if (keptGame(this.deal.id).isAssisted) return true;
    const answers = { yes: _("Ask"), no: _("Cancel") };
    return (await ask(_("Ask the solver?"), costOfHelp(this.deal), answers)) === "yes";
  }
}
