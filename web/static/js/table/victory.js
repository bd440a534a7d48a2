// The win's panel: at once what the device knows, and the streak and rank when the server answers.

import { keptGame } from "../device/games.js";
import { isForgetful, watch } from "../device/storage.js";
import { openDialog } from "../dialogs.js";
import { element, fillWith } from "../dom.js";
import { clockTime } from "../format.js";
import { _, ngettext, pathTo } from "../page.js";
import { call } from "../server/api.js";
import { doWithout } from "../server/problems.js";
import { figure, link } from "../widgets.js";
import { picture } from "./cards.js";
import { isWithinPar, positionOf } from "./game.js";
import { betterNextGame, nextGame } from "./next-game.js";
import { sharingButtons } from "./sharing.js";

/** @import {Advice} from "./advice.js" */
/** @import {Way} from "./next-game.js" */

const FAN = { cards: 5, cardsForPar: 9, degreesApart: 13 };

/** @param {Advice} advice */
export function showVictory(advice) {
  const { deal } = advice;
  const { about, game } = advice.table.state;
  const waiting = isForgetful()
    ? _("This browser cannot keep your win. Leave this page open until the server has it.")
    : _("Your win is kept on this device until the server has it.");
  const panel = {
    remarks: element("p", { class: "muted", "aria-live": "polite" }, waiting),
    figures: element("dl", { class: "figures" }),
    day: element("div"),
    notes: element("div", { class: "victory-notes", "aria-live": "polite" }),
    next: element("a", { class: "button primary" }),
    actions: element("p", { class: "actions" }),
    links: element("p", { class: "actions" }),
  };
  const played = { move_count: game.moves.length, par: deal.par, score: positionOf(game).score };
  fillWith(panel.figures, ...figuresOf(played), figure(_("Time"), clockTime(game.seconds)));
  leadTo(panel.next, nextGame(deal));
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.victory"))?.close();
  const { race } = keptGame(deal.id);
  const title = race ? _("You finished!") : _("You won!");
  const dialog = openDialog(title, ...Object.values(panel));
  dialog.classList.add("victory");
  dialog.prepend(fanfare(about.deck.name, deal.deck, isWithinPar(game, deal.par)));
  const { date } = deal;
  if (date) {
    import("./day-note.js").then(
      ({ followDay }) => followDay(panel.day, date, dialog),
      () => {}, // with no connection and no copy of the site, the panel does without it
    );
  }

  const follow = () => {
    const { answer, refusal } = keptGame(deal.id).win ?? {};
    if (answer || refusal) stopWatching();
    if (refusal) panel.remarks.textContent = refusal;
    if (!answer) return;
    const { result, streak } = answer;
    panel.remarks.textContent = remarks(answer, game.moves.length).join(" ");
    const last = result.on_time
      ? figure(_("Streak"), streak.current)
      : figure(_("Time"), clockTime(result.played_seconds ?? result.seconds));
    fillWith(panel.figures, ...figuresOf(result), last);
    panel.actions.append(...sharingButtons(answer));
    panel.links.append(
      element("button", { class: "link", click: advice.review }, _("Review")),
      link(pathTo(`/leaderboards?deal=${result.deal}`), _("Leaderboard")),
      link(pathTo(`/results/${result.id}`), _("Replay")),
    );
    // In a race the place is what counts, and a rank by moves beside it would contradict it.
    if (race) {
      import("../race/victory-place.js").then(
        ({ showPlace }) => showPlace(dialog, race).catch(doWithout),
        () => {}, // the result page has it too
      );
    } else rankIn(result.deal).then((rank) => rank && last.before(rank), doWithout);
    betterNextGame(deal, result).then((way) => leadTo(panel.next, way), doWithout);
    import("./victory-notes.js").then(
      ({ addNotes }) => addNotes(panel.notes, answer),
      () => {}, // with no connection, the panel does without them
    );
  };
  const stopWatching = watch(`game:${deal.id}`, follow);
  dialog.addEventListener("close", stopWatching);
  follow();
  return panel;
}

/** @param {Pick<Api.Result, "move_count" | "par" | "score">} result */
function figuresOf({ move_count, par, score }) {
  return [
    figure(_("Moves"), move_count),
    par !== null && figure(_("Par"), par),
    score !== null && figure(_("Score"), score),
  ];
}

/**
 * @param {HTMLAnchorElement} anchor
 * @param {Way} way
 */
function leadTo(anchor, { href, label }) {
  Object.assign(anchor, { href, textContent: label });
}

/** @param {string} dealId */
async function rankIn(dealId) {
  const { me, players } = await call("GET deals/{deal_id}/leaderboard", {
    deal_id: dealId,
    limit: 1,
  });
  return me && figure(_("Rank of {players}", { players: Math.max(players, me.rank) }), me.rank);
}

/**
 * @param {Api.Win} win
 * @param {number} played
 */
function remarks({ result, beat_solver }, played) {
  const over = result.move_count - (result.par ?? result.move_count);
  const verdict = over
    ? ngettext("{count} move over par.", "{count} moves over par.", over)
    : _("Right on par.");
  return [
    played !== result.move_count && _("Your earlier win stands."),
    beat_solver ? _("You beat the solver: your line is the new par!") : verdict,
    result.assisted && _("With help."),
    result.date && !result.on_time && _("It came too late for the streak."),
  ].filter(Boolean);
}

/**
 * A hand of the deal's cards. Par has a wider one, with the sun behind it.
 * @param {string} deck
 * @param {string[]} cards
 * @param {boolean} isGrand
 */
function fanfare(deck, cards, isGrand) {
  const count = isGrand ? FAN.cardsForPar : FAN.cards;
  const fan = cards.slice(0, count).map((code, place) => {
    const card = picture(deck, code);
    card.style.setProperty("--turn", `${(place - (count - 1) / 2) * FAN.degreesApart}deg`);
    return card;
  });
  return element("div", { class: "fanfare" }, isGrand && element("div", { class: "sun" }), ...fan);
}
