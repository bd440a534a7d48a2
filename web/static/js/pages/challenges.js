import { headline, standing } from "../challenges/words.js";
import { byId, element, fillWith } from "../dom.js";
import { dealTitle } from "../format.js";
import { _, pathTo } from "../page.js";
import { readAll, readOwn } from "../server/api.js";
import { startPage } from "../site.js";
import { link, list, muted } from "../widgets.js";

startPage(async () => {
  const challenges = await readAll((cursor) => readOwn("GET me/challenges", { cursor }));
  const row = (/** @type {Api.Challenge} */ challenge) => [
    link(pathTo(`/challenges/${challenge.id}`), dealTitle(challenge.deal)),
    element("span", {}, headline(challenge)),
    muted(standing(challenge), "p"),
  ];
  fillWith(
    byId("challenges"),
    list(challenges, row, _("You have sent or taken no challenge yet.")),
  );
});
