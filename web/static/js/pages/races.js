import { byId, element, fillWith } from "../dom.js";
import { askForName } from "../naming.js";
import { _, pathTo } from "../page.js";
import { pastRaces } from "../race/history.js";
import { act, readOwn } from "../server/api.js";
import { onSubmit, startPage } from "../site.js";
import { offerSoloRace } from "../solo/offer.js";

onSubmit(byId("open"), async ({ game, difficulty }) => {
  if (!(await askForName())) return;
  const chosen = /** @type {Api.NewRaceRequest} */ ({ game, difficulty: difficulty || null });
  location.assign(pathTo(`/races/${(await act("POST races", chosen)).id}`));
});

startPage(async () => {
  offerSoloRace();
  const races = (await readOwn("GET me/races", { limit: 20 }))?.results ?? [];
  if (races.length) fillWith(byId("races"), element("h2", {}, _("Your races")), pastRaces(races));
});
