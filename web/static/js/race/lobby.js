// A race's page for those who have a seat, up to the end of the countdown.

import { share } from "../dialogs.js";
import { byId, element, fillWith, icon, onClick, say } from "../dom.js";
import { toldApart } from "../namesakes.js";
import { _, gameNames, pathTo } from "../page.js";
import { act } from "../server/api.js";
import { muted } from "../widgets.js";
import { showPoster } from "./poster.js";

const POLL_MS = 1000;
const SEATS = 8;

export class Lobby {
  /** By the player's own choice. */
  isLeft = false;
  /** @type {Api.Race | null} */
  #race = null;
  #isDealing = false;

  /** @param {string} raceId */
  constructor(raceId) {
    this.ids = { race_id: raceId };
    onClick({ share: () => this.#share(), start: () => this.#start(), leave: () => this.#leave() });
  }

  /**
   * @param {Api.Race} race
   * @returns {number} The milliseconds to the next poll.
   */
  show(race) {
    // The answer to a poll may be older than the answer to Start.
    if (race.starts_at || !this.#race?.starts_at) this.#race = race;
    this.#draw(this.#race);
    // In the countdown each poll falls on a whole second, so the last one falls on the start.
    return race.starts_in ? (race.starts_in * 1000) % POLL_MS : POLL_MS;
  }

  /** @param {Api.Race} race */
  #draw(race) {
    const racers = toldApart(race.racers);
    const isOpen = race.state === "lobby";
    const mayStart = isOpen && racers.length > 1 && racers.some(({ you, host }) => you && host);
    const hasRoom = isOpen && racers.length < SEATS;
    showPoster({
      heading: isOpen ? _("Who is racing?") : _("Get ready!"),
      state: this.#isDealing && isOpen ? _("Finding a fair deal…") : stateText(race),
      buttons: { start: mayStart, share: hasRoom, leave: isOpen },
      race,
    });
    byId("share").classList.toggle("primary", racers.length < 2);
    byId("poster").classList.toggle("counting", !isOpen);
    say("countdown", race.starts_in ? String(Math.ceil(race.starts_in)) : "");
    byId("seats").hidden = false;
    say("seats-taken", _("{count} of {seats} seats", { count: racers.length, seats: SEATS }));
    fillWith(byId("racers"), ...racers.map(seatOf), hasRoom && freeSeat());
  }

  #share() {
    const game = gameNames[this.#race?.game ?? ""];
    return share(`${_("Race me at {game}!", { game })} ${location.origin}${location.pathname}`);
  }

  async #start() {
    this.#setDealing(true);
    try {
      this.show(await act("POST races/{race_id}/start", this.ids));
    } finally {
      this.#setDealing(false);
    }
  }

  /** @param {boolean} isDealing */
  #setDealing(isDealing) {
    this.#isDealing = isDealing;
    if (this.#race) this.#draw(this.#race);
  }

  async #leave() {
    this.isLeft = true;
    try {
      await act("DELETE races/{race_id}/seat", this.ids);
    } catch (fault) {
      this.isLeft = false;
      throw fault;
    }
    location.assign(pathTo("/races"));
  }
}

/** @param {Api.Race} race */
function stateText({ state, racers, fair }) {
  const host = racers.find((racer) => racer.host);
  if (state === "countdown") {
    return fair
      ? _("This deal is fair: careful play wins it with no undo.")
      : _("No fair deal was found in time. This one can be won, but may take Undo.");
  }
  if (racers.length < 2) return _("Send the link to at least one friend.");
  if (!host || host.you) return _("Start when everyone is here.");
  const player = host.player;
  return host.away
    ? _("{player} has stepped away. If that lasts, the next player becomes host.", { player })
    : _("Waiting for {player} to start.", { player });
}

/**
 * @param {Api.Racer} racer
 * @param {number} place
 */
function seatOf({ player, you, host, away }, place) {
  const labels = [you && _("You"), host && _("Host"), away && _("Away")].filter(Boolean);
  const [initial = ""] = player.match(/[\p{L}\p{N}]/u) ?? player;
  return element(
    "li",
    { class: away && "is-away", "data-tint": place % 4 },
    element("span", { class: "token", "aria-hidden": "true" }, initial.toLocaleUpperCase()),
    element("bdi", {}, player),
    muted(labels.join(" · ")),
  );
}

function freeSeat() {
  const token = element("span", { class: "token" }, icon("person"));
  return element("li", { class: "is-free", "aria-hidden": "true" }, token, muted(_("Free seat")));
}
