import { isKnown, read } from "../api.js";
import { byId, fillWith } from "../dom.js";
import { dealTitle } from "../format.js";
import { _ } from "../page.js";
import { startPage } from "../site.js";
import { link, list, muted } from "../widgets.js";

startPage(async () => {
  const challenges = isKnown() ? (await read("me/challenges")).results : [];
  const row = (/** @type {any} */ { id, deal, sender }) => [
    link(`/challenges/${id}`, dealTitle(deal)),
    muted(_("from {player}", sender)),
  ];
  fillWith(
    byId("challenges"),
    list(challenges, row, _("You have sent or taken no challenge yet.")),
  );
});
