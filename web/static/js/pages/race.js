import { act, isKnown, poll } from "../api.js";
import { byId, element, fillWith, onClick } from "../dom.js";
import { share } from "../notices.js";
import { _, gameNames, ids, ngettext } from "../page.js";
import { startPage } from "../site.js";
import { muted } from "../widgets.js";

const POLL_MS = 1000;
const route = `races/${ids.race}`;

startPage(async () => {
  try {
    await (isKnown() ? poll(route, show) : invite());
  } catch (/** @type {any} */ fault) {
    if (fault.status !== 404 && fault.status !== 401) throw fault;
    invite();
  }
});

onClick({
  share: () => share(location.href),
  start: async () => show(await act("POST", `${route}/start`)),
  join: () => act("PUT", `${route}/seat`).then(() => location.reload()),
  leave: () => act("DELETE", `${route}/seat`).then(() => location.assign("/races")),
});

function invite() {
  byId("state").textContent = _("You are invited to a race.");
  byId("racers").replaceChildren();
  showButtons({ join: true });
}

/** @param {any} race */
function show(race) {
  const me = race.racers.find((/** @type {any} */ racer) => racer.you);
  const isLobby = race.state === "lobby";
  const isOver = ["finished", "deserted"].includes(race.state);
  if (race.state === "running") {
    const goToTable = () => location.replace(`/play/${race.deal}?race=${race.id}`);
    if (me.away) act("PUT", `${route}/seat`).then(goToTable);
    else goToTable();
    return false;
  }
  byId("heading").textContent = _("A race at {game}", { game: gameNames[race.game] });
  byId("state").textContent = stateText(race, me);
  fillWith(
    byId("racers"),
    ...race.racers.map((/** @type {any} */ racer) => racerRow(racer, isOver)),
  );
  showButtons({
    start: isLobby && me.host && race.racers.length > 1,
    share: isLobby,
    leave: isLobby,
    again: isOver,
  });
  // In the countdown each poll falls on a whole second, so the last one falls on the start.
  return !isOver && (race.starts_in ? (race.starts_in * 1000) % POLL_MS : POLL_MS);
}

/**
 * @param {any} race
 * @param {any} me
 */
function stateText(race, me) {
  const winner = race.racers.find((/** @type {any} */ racer) => racer.winner);
  if (winner) return winner.you ? _("You won the race!") : _("{player} won the race.", winner);
  if (race.state === "countdown")
    return _("Starting in {seconds}…", { seconds: Math.ceil(race.starts_in) });
  if (race.state !== "lobby") return _("This race is over.");
  if (race.racers.length < 2) return _("Send the link to at least one friend.");
  return me.host ? _("Start when everyone is here.") : _("Waiting for the host to start.");
}

/**
 * @param {any} racer
 * @param {boolean} isOver
 */
function racerRow({ player, you, host, away, winner, percent, move_count }, isOver) {
  const outcome = move_count
    ? ngettext("{count} move", "{count} moves", move_count)
    : `${percent}%`;
  const labels = [
    you && _("You"),
    !isOver && host && _("Host"),
    away && _("Away"),
    isOver && outcome,
  ];
  const name = element("bdi", {}, `${winner ? "★ " : ""}${player}`);
  return element("li", {}, name, muted(labels.filter(Boolean).join(" · ")));
}

/** @param {Record<string, boolean>} shown */
function showButtons(shown) {
  for (const id of ["join", "start", "share", "leave", "again"]) byId(id).hidden = !shown[id];
}
