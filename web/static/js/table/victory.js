// What a win shows: at once what the device knows, and the streak and rank when the server answers.

import { keptGame } from "../device/games.js";
import { isForgetful, watch } from "../device/storage.js";
import { openDialog, share } from "../dialogs.js";
import { element, fillWith } from "../dom.js";
import { clockTime, dealTitle } from "../format.js";
import { _, gameNames, language, ngettext } from "../page.js";
import { act, call } from "../server/api.js";
import { doWithout } from "../server/problems.js";
import { figure, link } from "../widgets.js";
import { picture } from "./cards.js";
import { betterNextGame, nextGame } from "./next-game.js";

/** @import {Advice} from "./advice.js" */
/** @import {Way} from "./next-game.js" */

const FAN_STEP_DEGREES = 14;

/** @param {Advice} advice */
export function celebrate(advice) {
  const { deal } = advice;
  const { about, game } = advice.table.state;
  const waiting = isForgetful()
    ? _("This browser cannot keep your win. Leave this page open until the server has it.")
    : _("Your win is kept on this device until the server has it.");
  const panel = {
    remarks: element("p", { class: "muted", "aria-live": "polite" }, waiting),
    figures: element("dl", { class: "figures" }),
    next: element("a", { class: "button primary" }),
    actions: element("p", { class: "actions" }),
    links: element("p", { class: "actions" }),
  };
  const time = figure(_("Time"), clockTime(game.seconds));
  fillWith(panel.figures, ...movesAndPar(game.moves.length, deal.par), time);
  panel.actions.append(panel.next);
  leadTo(panel.next, nextGame(deal));
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.victory"))?.close();
  const dialog = openDialog(
    _("You won!"),
    panel.remarks,
    panel.figures,
    panel.actions,
    panel.links,
  );
  dialog.classList.add("victory");
  dialog.prepend(fanfare(about.deck.name, deal.deck));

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
    fillWith(panel.figures, ...movesAndPar(result.move_count, result.par), last);
    panel.actions.append(...buttons(deal, answer, advice.review));
    panel.links.append(
      link(`/leaderboards?deal=${result.deal}`, _("Leaderboard")),
      link(`/results/${result.id}`, _("Replay")),
    );
    rankIn(result.deal).then((rank) => rank && last.before(rank), doWithout);
    betterNextGame(deal, result).then((way) => leadTo(panel.next, way), doWithout);
  };
  const stopWatching = watch(`game:${deal.id}`, follow);
  dialog.addEventListener("close", stopWatching);
  follow();
}

/**
 * @param {number} moves
 * @param {number | null} par
 */
function movesAndPar(moves, par) {
  return [figure(_("Moves"), moves), par !== null && figure(_("Par"), par)];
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
 * @param {Api.Deal} deal
 * @param {Api.Win} win
 * @param {() => void} review
 */
function buttons(deal, win, review) {
  const dealId = win.result.deal;
  const shareWin = () => share(`${shareText(win)}\n${location.origin}/play/${dealId}`);
  const challenge = async () => {
    const { id } = await act("POST deals/{deal_id}/challenges", { deal_id: dealId });
    const dare = _("Can you beat me at {game}?", { game: gameNames[deal.game] });
    await share(`${dare}\n${location.origin}/challenges/${id}`);
  };
  return [
    element("button", { click: shareWin }, _("Share")),
    element("button", { click: challenge }, _("Challenge a friend")),
    element("button", { click: review }, _("Review")),
  ];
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
 * The server's text is in English.
 * @param {Api.Win} win
 */
function shareText({ result, streak, share }) {
  if (language === "en") return share;
  const seconds = result.seconds ?? result.played_seconds;
  const figures = [
    _("{moves} moves (par {par})", { moves: result.move_count, par: result.par ?? "–" }),
    seconds !== null && clockTime(seconds),
    result.assisted && _("With help."),
    result.on_time && `${_("Streak")} ${streak.current}`,
  ];
  return `Pazienza · ${dealTitle(result)}\n${figures.filter(Boolean).join(" · ")}`;
}

/**
 * @param {string} deck
 * @param {string[]} cards
 */
function fanfare(deck, cards) {
  const fan = cards.slice(0, 5).map((code, place) => {
    const card = picture(deck, code);
    card.style.setProperty("--turn", `${(place - 2) * FAN_STEP_DEGREES}deg`);
    return card;
  });
  return element("div", { class: "fanfare" }, ...fan);
}
