// The solver's help: hints, a way out of a dead end, and the review of a game.

import { act } from "../api.js";
import { ask, toast } from "../notices.js";
import { sendWaitingWins } from "../outbox.js";
import { _, ngettext } from "../page.js";

export class Advice {
  /**
   * @param {import("./hand.js").Hand} hand
   * @param {import("./words.js").Words} words
   * @param {boolean} isAssisted
   */
  constructor(hand, words, isAssisted) {
    this.hand = hand;
    this.game = hand.game;
    this.words = words;
    this.isAssisted = isAssisted;
  }

  async hint() {
    if (this.game.isWon || !(await this.#isWanted())) return;
    const hint = await this.#consult("hint");
    if (hint?.move) this.#pointOut(hint.move);
    else if (hint) await this.#offerWayBack(hint);
  }

  async deadEnd() {
    const answer = await ask(_("No more moves"), _("Every card is blocked. Pazienza!"), {
      undo: _("Undo"),
      back: _("Back to the last winnable position"),
      review: _("Where did I go wrong?"),
      restart: _("Restart"),
    });
    if (answer === "undo") this.game.undo();
    if (answer === "restart") this.game.rewind(0);
    if (answer === "review") await this.review();
    if (answer === "back" && (await this.#isWanted())) {
      const hint = await this.#consult("hint");
      if (hint) this.#goBack(hint.last_winnable);
    }
  }

  async review() {
    if (!(await this.#isWanted())) return;
    const review = await this.#consult("review");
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
    if (await ask(_("Review"), `${finding} ${doubt}`, { show: _("Show me a better move") })) {
      this.game.rewind(slip.index);
      this.#pointOut(slip.better);
    }
  }

  /** @param {{winnable: string, last_winnable: number | null}} hint */
  async #offerWayBack({ winnable, last_winnable }) {
    const title =
      winnable === "no" ? _("This game cannot be won from here") : _("The solver cannot tell");
    if (last_winnable === null) {
      await ask(title, _("The solver knows no way to win this deal."), { close: _("Close") });
      return;
    }
    const lost = this.game.moves.length - last_winnable;
    const text = ngettext(
      "There was a way to win {count} move ago.",
      "There was a way to win {count} moves ago.",
      lost,
    );
    const answers = { back: _("Back to the last winnable position"), stay: _("Play on") };
    if ((await ask(title, text, answers)) === "back") this.#goBack(last_winnable);
  }

  /** @param {number | null} kept */
  #goBack(kept) {
    if (kept === null) toast(_("The solver knows no way to win this deal."));
    else this.game.rewind(kept);
  }

  /** @param {string} move */
  #pointOut(move) {
    this.game.whenReady(() => {
      this.hand.pointOut(move);
      toast(this.words.move(move));
    });
  }

  /**
   * Null if the player has moved on in the meantime.
   * @param {string} route
   */
  async #consult(route) {
    const { moves, deal } = this.game;
    await sendWaitingWins(deal.id);
    const answer = await act("POST", `deals/${deal.id}/${route}`, { moves });
    this.isAssisted = true;
    return this.game.moves === moves ? answer : null;
  }

  async #isWanted() {
    if (this.isAssisted) return true;
    const text = _(
      "From now on, a win of this deal ranks below those without help. It still counts for your streak.",
    );
    return (await ask(_("Ask the solver?"), text, { yes: _("Ask"), no: _("Cancel") })) === "yes";
  }
}
