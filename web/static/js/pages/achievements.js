// The server lists every achievement, in the player's language. This sorts them and fills them in.

import { fetchAchievements, takeNews } from "../achievements/kept.js";
import { progressBar } from "../achievements/progress-bar.js";
import { byId, element, fillWith, within } from "../dom.js";
import { _, gameNames, language, pathTo } from "../page.js";
import { readOwn } from "../server/api.js";
import { isKnown } from "../server/session.js";
import { startPage } from "../site.js";
import { link } from "../widgets.js";

const MOST_GAMES_NAMED = 3;

byId("ahead").hidden = isKnown(); // or what they have earned would be there while they wait

startPage(async () => {
  const own = await fetchAchievements(readOwn);
  if (own) {
    takeNews(); // they are on show here
    // A page from before an upgrade may lack some.
    show(own.filter(({ key }) => document.getElementById(key)));
  } else {
    offer(within(document, ".achievement"), null);
  }
  for (const id of ["nearest", "earned", "ahead"]) byId(id).hidden = !byId(id).querySelector("li");
  document.querySelector(":target")?.scrollIntoView();
});

/** @param {Api.Achievement[]} achievements */
function show(achievements) {
  for (const one of achievements) {
    fillWith(within(byId(one.key), ".how-far"), ...howFar(one));
    if (one.is_next) offer(byId(one.key), one.games);
  }
  const earned = achievements.filter((one) => one.earned_at);
  earned.sort((one, other) => Date.parse(`${other.earned_at}`) - Date.parse(`${one.earned_at}`));
  within(byId("earned"), "ul").append(...earned.map(({ key }) => byId(key)));
  if (!earned.length) return;
  const counts = { earned: earned.length, all: achievements.length };
  byId("tally").textContent = _("You have earned {earned} of {all}.", counts);
}

/** @param {Api.Achievement} achievement */
function howFar({ earned_at, result, progress, goal, games }) {
  if (earned_at) {
    const date = new Date(earned_at).toLocaleDateString(language, { dateStyle: "long" });
    return [
      element("time", { datetime: earned_at }, date),
      link(pathTo(`/results/${result}`), _("Replay")),
    ];
  }
  const named = games && games.length <= MOST_GAMES_NAMED ? games : [];
  const links = named.flatMap((slug) => [" · ", link(pathTo(`/games/${slug}`), gameNames[slug])]);
  return [
    ...progressBar(progress, goal),
    links.length > 0 && element("p", {}, _("These count:"), " ", ...links.slice(1)),
  ];
}

/**
 * Put it on top, with a way to where it can be earned.
 * @param {HTMLElement} card
 * @param {string[] | null} games
 */
function offer(card, games) {
  /** @type {Record<string, string>} */
  const places = { numbered: pathTo("/games"), archive: pathTo("/archive") };
  const href = games?.length
    ? pathTo(`/games/${games[0]}`)
    : (places[card.dataset.kind ?? ""] ?? pathTo("/"));
  within(card, "div").append(element("a", { class: "button primary", href }, _("Play")));
  within(byId("nearest"), "ul").append(card);
}
