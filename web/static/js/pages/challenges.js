import { byId, fillWith } from "../dom.js";
import { dealTitle } from "../format.js";
import { _ } from "../page.js";
import { readOwn } from "../server/api.js";
import { startPage } from "../site.js";
import { link, list, muted } from "../widgets.js";

startPage(async () => {
  const challenges = (await readOwn("GET me/challenges"))?.results ?? [];
  const row = (/** @type {Api.Challenge} */ { id, deal, sender }) => [
    link(`/challenges/${id}`, dealTitle(deal)),
    muted(_("from {player}", { player: sender.player })),
  ];
  fillWith(
    byId("challenges"),
    list(challenges, row, _("You have sent or taken no challenge yet.")),
  );
});
