import { ids } from "../address.js";
import { amendGame } from "../device/games.js";
import { byId, element, fillWith } from "../dom.js";
import { _, ngettext, pathTo } from "../page.js";
import { firstShown, sharedOpening } from "../race/comparing.js";
import { Pane } from "../race/pane.js";
import { call, insist, read, readOwn } from "../server/api.js";
import { sendWinsOf } from "../server/outbox.js";
import { hasCode } from "../server/problems.js";
import { startPage } from "../site.js";
import { openingGame, withMoves } from "../table/game.js";
import { isHelpWanted } from "../table/help-terms.js";
import { Playback } from "../table/playback.js";
import { showCard, showCounter, showHeading } from "../table/view.js";

const ROOM_FOR_FOUR = matchMedia("(min-width: 48rem) and (min-height: 40rem)");
const thisRace = { race_id: ids[0] };
const racePage = pathTo(`/races/${ids[0]}`);

startPage(async () => {
  byId("back").setAttribute("href", racePage);
  const result = await findResult();
  if (result?.state !== "finished" || !result.deal) return showNoGames();
  const deal = await read("GET deals/{deal_id}", { deal_id: result.deal });
  showHeading(deal);
  if (!(await isWanted(result, deal))) return location.replace(racePage);
  await insist(() => sendWinsOf(deal.id));
  const [about, { games }] = await Promise.all([
    read("GET games/{slug}", { slug: deal.game }),
    insist(() => call("GET races/{race_id}/replays", thisRace)),
  ]);
  if (games.some(({ you }) => !you)) amendGame(deal.id, { isAssisted: true });
  if (!games.length) return showNoGames();
  const opening = openingGame(about, deal);
  replay(
    about,
    games.map((one) => ({ ...one, game: withMoves(opening, one.moves) })),
  );
});

function showNoGames() {
  const why = _("A race’s games are shown to its racers, once one of them has won it.");
  const back = element("a", { class: "button primary", href: racePage }, _("Go to the race"));
  showCard(_("Nothing to replay"), why, back);
}

function findResult() {
  return readOwn("GET races/{race_id}/result", thisRace).catch((fault) =>
    hasCode(fault, "not_found", "race_not_over") ? null : Promise.reject(fault),
  );
}

/**
 * Someone who has yet to win the deal is about to be shown how.
 * @param {Api.RaceResult} result
 * @param {Api.Deal} deal
 */
function isWanted({ racers }, deal) {
  const isSpoiler = racers.every(({ you, place }) => !(you && place));
  const preface = _("You have not finished this deal, and their games show how to win it.");
  const wording = { question: _("Watch the others’ games?"), yes: _("Watch"), preface };
  return !isSpoiler || isHelpWanted(deal, wording);
}

/**
 * @param {Api.Game} about
 * @param {import("../race/pane.js").Replay[]} replays
 */
function replay(about, replays) {
  const lines = replays.map(({ game }) => game.moves);
  /** @type {Pane[]} */
  let panes = [];
  const playback = new Playback(Math.max(...lines.map(({ length }) => length)), (step) => {
    for (const pane of panes) pane.show(step);
    showCounter("moves", step);
    byId("speech").textContent = panes.map((pane) => pane.narration()).join(" ");
  });
  const layOut = () => {
    const shown = firstShown(replays, ROOM_FOR_FOUR.matches ? 4 : 2);
    panes = shown.map((one) => new Pane(about, one, shown.length < replays.length ? replays : []));
    const grid = element("div", { class: panes.length > 2 ? "panes crowded" : "panes" });
    fillWith(byId("room"), fillWith(grid, ...panes.map((pane) => pane.element)));
    for (const pane of panes) pane.mount();
    playback.stop();
  };
  layOut();
  ROOM_FOR_FOUR.addEventListener("change", layOut);
  playback.mount();
  byId("subheading").textContent = likenessText(lines);
}

/** @param {string[][]} lines */
function likenessText(lines) {
  if (lines.length < 2) return _("The only game so far");
  const shared = sharedOpening(lines);
  return shared
    ? ngettext("The same first move", "The same first {count} moves", shared)
    : _("Different from the first move");
}
