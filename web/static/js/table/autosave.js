// Every move is written to the device at once, and stays there until the server has it too.

import { act, insist } from "../api.js";
import { pause } from "../dom.js";
import { ask } from "../notices.js";
import { _ } from "../page.js";
import { Problem } from "../problems.js";
import { recall, remember } from "../storage.js";

const QUIET_MS = 700;

/** @typedef {{moves: string[], version: number}} Saved */

export class Autosave {
  #isSaving = false;
  /** The last line sent: if the reply is lost, the server's newer version is still ours. */
  #sent = "";

  /**
   * @param {import("./game.js").Game} game
   * @param {Saved} saved What the server holds.
   */
  constructor(game, saved) {
    this.game = game;
    this.route = `deals/${game.deal.id}/progress`;
    this.key = `game:${game.deal.id}`;
    const unsent = recall(this.key);
    this.#sent = unsent?.sent ?? "";
    const isSame = unsent?.moves.join(" ") === saved.moves.join(" ");
    this.saved = unsent && !isSame ? { moves: saved.moves, version: unsent.version } : saved;
    game.on("moved", () => this.#save());
    game.load(unsent?.moves ?? saved.moves);
  }

  get #isSaved() {
    return this.game.moves.join(" ") === this.saved.moves.join(" ");
  }

  #keepOnDevice() {
    const unsent = { moves: this.game.moves, version: this.saved.version, sent: this.#sent };
    remember(this.key, this.#isSaved && !this.#isSaving ? null : unsent);
  }

  async #save() {
    this.#keepOnDevice();
    if (this.#isSaving || this.#isSaved) return;
    this.#isSaving = true;
    try {
      do {
        await pause(QUIET_MS);
        await this.#send();
      } while (!this.#isSaved);
    } finally {
      this.#isSaving = false;
      this.#keepOnDevice();
    }
  }

  async #send() {
    const [{ moves }, earlier] = [this.game, this.#sent];
    this.#sent = moves.join(" ");
    this.#keepOnDevice();
    try {
      this.saved = await insist(() =>
        act("PUT", this.route, { moves, version: this.saved.version }),
      );
    } catch (fault) {
      if (!(fault instanceof Problem && fault.code === "stale_progress")) throw fault;
      this.saved = await insist(() => act("GET", this.route));
      if (this.saved.moves.join(" ") !== earlier) await this.#choose();
    }
  }

  async #choose() {
    const counts = { here: this.game.moves.length, there: this.saved.moves.length };
    const text = _(
      "It is at move {here} here, and at move {there} there. Which do you want to keep?",
      counts,
    );
    const answers = { there: _("The other one"), here: _("This one") };
    let answer = "";
    while (!answer) answer = await ask(_("This game has gone on elsewhere"), text, answers);
    if (answer === "there") this.game.load(this.saved.moves);
  }
}
