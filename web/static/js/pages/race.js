import { ids, leaveWayBack } from "../address.js";
import { share } from "../dialogs.js";
import { byId, element, fillWith, onClick } from "../dom.js";
import { winnerText } from "../format.js";
import { _, gameNames, ngettext } from "../page.js";
import { act, pollRace } from "../server/api.js";
import { hasCode } from "../server/problems.js";
import { isKnown } from "../server/session.js";
import { startPage } from "../site.js";
import { muted } from "../widgets.js";

const POLL_MS = 1000;
const thisRace = { race_id: ids[0] };

startPage(async () => {
  leaveWayBack("/races"); // this page would send a racer straight back to the table
  try {
    await (isKnown() ? pollRace(ids[0], show) : invite());
  } catch (fault) {
    if (!hasCode(fault, "not_found", "not_authenticated")) throw fault;
    invite();
  }
});

onClick({
  share: () => share(location.href),
  start: async () => show(await act("POST races/{race_id}/start", thisRace)),
  join: () => takeSeat().then(() => location.reload()),
  leave: () => act("DELETE races/{race_id}/seat", thisRace).then(() => location.assign("/races")),
});

function takeSeat() {
  return act("PUT races/{race_id}/seat", thisRace);
}

function invite() {
  byId("state").textContent = _("You are invited to a race.");
  byId("racers").replaceChildren();
  showButtons({ join: true });
}

/** @param {Api.Race} race */
function show(race) {
  const me = race.racers.find((racer) => racer.you);
  const isLobby = race.state === "lobby";
  const isOver = ["finished", "deserted"].includes(race.state);
  if (race.state === "running") {
    const goToTable = () => location.replace(`/play/${race.deal}?race=${race.id}`);
    if (me?.away) takeSeat().then(goToTable);
    else goToTable();
    return false;
  }
  byId("heading").textContent = _("A race at {game}", { game: gameNames[race.game] });
  byId("state").textContent = stateText(race, me);
  fillWith(byId("racers"), ...race.racers.map((racer) => racerRow(racer, isOver)));
  showButtons({
    start: isLobby && Boolean(me?.host) && race.racers.length > 1,
    share: isLobby,
    leave: isLobby,
    again: isOver,
  });
  // In the countdown each poll falls on a whole second, so the last one falls on the start.
  return !isOver && (race.starts_in ? (race.starts_in * 1000) % POLL_MS : POLL_MS);
}

/**
 * @param {Api.Race} race
 * @param {Api.Racer | undefined} me
 */
function stateText(race, me) {
  const outcome = winnerText(race.racers);
  if (outcome) return outcome;
  if (race.state === "countdown")
    return _("Starting in {seconds}…", { seconds: Math.ceil(race.starts_in ?? 0) });
  if (race.state !== "lobby") return _("This race is over.");
  if (race.racers.length < 2) return _("Send the link to at least one friend.");
  return me?.host ? _("Start when everyone is here.") : _("Waiting for the host to start.");
}

/**
 * @param {Api.Racer} racer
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
