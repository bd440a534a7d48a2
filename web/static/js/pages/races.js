import { byId, element, fillWith } from "../dom.js";
import { momentText } from "../format.js";
import { _, gameNames } from "../page.js";
import { act, readOwn } from "../server/api.js";
import { onSubmit, startPage } from "../site.js";
import { link, list, muted } from "../widgets.js";

onSubmit(byId("open"), async ({ game, difficulty }) => {
  const chosen = /** @type {Api.NewRaceRequest} */ ({ game, difficulty: difficulty || null });
  location.assign(`/races/${(await act("POST races", chosen)).id}`);
});

startPage(async () => {
  const races = (await readOwn("GET me/races", { limit: 20 }))?.results ?? [];
  const row = (/** @type {Api.MyRace} */ race) => [
    link(`/races/${race.id}`, gameNames[race.game]),
    race.winner && element("bdi", {}, `★ ${race.winner}`),
    muted(momentText(race.created_at)),
  ];
  if (races.length) fillWith(byId("races"), element("h2", {}, _("Your races")), list(races, row));
});
