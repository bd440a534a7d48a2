// What a win shows: the streak, par and rank, and where to go next.

import { act, call, read } from "../api.js";
import { element, fillWith } from "../dom.js";
import { clockTime, dealTitle } from "../format.js";
import { openDialog, share } from "../notices.js";
import { sendWin } from "../outbox.js";
import { _, gameNames, language, ngettext, query } from "../page.js";
import { figure, link } from "../widgets.js";
import { picture } from "./cards.js";
import { showCounter } from "./frame.js";

const FAN_STEP_DEGREES = 14;

/** @param {import("./advice.js").Advice} advice */
export async function celebrate(advice) {
  const { deal, moves } = advice.game;
  const sending = sendWin(deal.id, moves);
  const body = element(
    "div",
    {},
    element("p", {}, _("Your win is kept on this device until the server has it.")),
  );
  const dialog = openDialog(_("You won!"), body);
  dialog.classList.add("victory");
  dialog.prepend(fanfare(advice.hand.board.deck, deal.deck));

  const win = await sending;
  const [board, next] = await Promise.all([
    read(`deals/${deal.id}/leaderboard?limit=1`),
    nextGame(deal),
  ]);
  const { result, streak } = win;
  if (advice.game.isWon) showCounter("clock", clockTime(result.seconds));
  const review = () => {
    dialog.close();
    advice.review();
  };
  fillWith(
    body,
    element("p", { class: "muted" }, remarks(win, moves.length).join(" ")),
    element(
      "dl",
      { class: "figures" },
      figure(_("Moves"), result.move_count),
      figure(_("Par"), result.par),
      board.me &&
        figure(
          _("Rank of {players}", { players: Math.max(board.players, board.me.rank) }),
          board.me.rank,
        ),
      result.on_time
        ? figure(_("Streak"), streak.current)
        : figure(_("Time"), clockTime(result.seconds)),
    ),
    element(
      "p",
      { class: "actions" },
      element("a", { class: "button primary", href: next.href }, next.label),
      element(
        "button",
        { click: () => share(`${shareText(win)}\n${location.origin}/play/${deal.id}`) },
        _("Share"),
      ),
      element("button", { click: () => challenge(deal) }, _("Challenge a friend")),
      result.move_count > result.par && element("button", { click: review }, _("Review")),
    ),
    element(
      "p",
      { class: "actions" },
      link(`/leaderboards?deal=${deal.id}`, _("Leaderboard")),
      link(`/results/${result.id}`, _("Replay")),
    ),
  );
  body.querySelector("a")?.focus();
}

/**
 * @param {any} win
 * @param {number} played
 */
function remarks({ result, beat_solver }, played) {
  const over = result.move_count - result.par;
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
 * @param {any} win
 */
function shareText({ result, streak, share }) {
  if (language === "en") return share;
  const figures = [
    _("{moves} moves (par {par})", { moves: result.move_count, par: result.par }),
    result.seconds !== null && clockTime(result.seconds),
    result.assisted && _("With help."),
    result.on_time && `${_("Streak")} ${streak.current}`,
  ];
  return `Pazienza · ${dealTitle(result)}\n${figures.filter(Boolean).join(" · ")}`;
}

/** @param {any} deal */
async function challenge(deal) {
  const { id } = await act("POST", `deals/${deal.id}/challenges`);
  await share(
    `${_("Can you beat me at {game}?", { game: gameNames[deal.game] })}\n${location.origin}/challenges/${id}`,
  );
}

/**
 * The contest that this game was part of, else the next of its kind that is not won.
 * @param {any} deal
 */
async function nextGame(deal) {
  for (const contest of ["race", "challenge"]) {
    const id = encodeURIComponent(query.get(contest) ?? "");
    if (id) return { href: `/${contest}s/${id}`, label: _("See how you compare") };
  }
  if (deal.date) {
    const dates = `first_date=${deal.date}&last_date=${deal.date}`;
    const [day, won] = await Promise.all([
      call("GET", `daily/${deal.date}`).catch(() => null), // the others may not be dealt yet
      read(`me/results?${dates}`),
    ]);
    const wonIds = won.results.map((/** @type {any} */ result) => result.deal);
    const next = day?.deals.find((/** @type {any} */ other) => !wonIds.includes(other.id));
    if (next)
      return { href: `/play/${next.id}`, label: _("Next: {game}", { game: gameNames[next.game] }) };
  }
  if (deal.number) {
    const { results } = await read(`games/${deal.game}/numbered?won=false`);
    const next = results.find((/** @type {any} */ other) => other.number > deal.number);
    if (next) return { href: `/play/${next.id}`, label: _("Next: no. {number}", next) };
  }
  return { href: `/play/${deal.game}/new`, label: _("A new deal") };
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
