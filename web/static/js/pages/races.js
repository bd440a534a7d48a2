import { act, isKnown, read } from "../api.js";
import { byId, element, fillWith } from "../dom.js";
import { momentText } from "../format.js";
import { _, gameNames } from "../page.js";
import { onSubmit, startPage } from "../site.js";
import { link, list, muted } from "../widgets.js";

onSubmit(byId("open"), async ({ game, difficulty }) => {
  const race = await act("POST", "races", { game, difficulty: difficulty || null });
  location.assign(`/races/${race.id}`);
});

startPage(async () => {
  const races = isKnown() ? (await read("me/races?limit=20")).results : [];
  const row = (/** @type {any} */ race) => [
    link(`/races/${race.id}`, gameNames[race.game]),
    race.winner && element("bdi", {}, `★ ${race.winner}`),
    muted(momentText(race.created_at)),
  ];
  if (races.length) fillWith(byId("races"), element("h2", {}, _("Your races")), list(races, row));
});
