import { ids, leaveWayBack } from "../address.js";
import { share } from "../dialogs.js";
import { byId, element, fillWith, onClick } from "../dom.js";
import { _, gameNames } from "../page.js";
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
  if (["finished", "deserted"].includes(race.state)) {
    byId("lobby").hidden = true;
    import("../race/result.js").then(({ showResult }) => showResult(race));
    return false;
  }
  if (race.state === "running") {
    location.replace(`/play/${race.deal}`);
    return false;
  }
  byId("heading").textContent = _("A race at {game}", { game: gameNames[race.game] });
  byId("state").textContent = stateText(race, me);
  fillWith(byId("racers"), ...race.racers.map(racerRow));
  showButtons({
    start: isLobby && Boolean(me?.host) && race.racers.length > 1,
    share: isLobby,
    leave: isLobby,
  });
  // In the countdown each poll falls on a whole second, so the last one falls on the start.
  return race.starts_in ? (race.starts_in * 1000) % POLL_MS : POLL_MS;
}

/**
 * @param {Api.Race} race
 * @param {Api.Racer | undefined} me
 */
function stateText(race, me) {
  if (race.state === "countdown")
    return _("Starting in {seconds}…", { seconds: Math.ceil(race.starts_in ?? 0) });
  if (race.racers.length < 2) return _("Send the link to at least one friend.");
  return me?.host ? _("Start when everyone is here.") : _("Waiting for the host to start.");
}

/** @param {Api.Racer} racer */
function racerRow({ player, you, host, away }) {
  const labels = [you && _("You"), host && _("Host"), away && _("Away")];
  return element("li", {}, element("bdi", {}, player), muted(labels.filter(Boolean).join(" · ")));
}

/** @param {Record<string, boolean>} shown */
function showButtons(shown) {
  for (const id of ["join", "start", "share", "leave"]) byId(id).hidden = !shown[id];
}
