import { act, read } from "../api.js";
import { byId } from "../dom.js";
import { dealTitle } from "../format.js";
import { COLUMNS, showBoard } from "../leaderboard.js";
import { share } from "../notices.js";
import { _, ids } from "../page.js";
import { startPage } from "../site.js";

startPage(async () => {
  // After a guest has logged in, their link may lead to the account's challenge.
  const { id, deal, sender } = await read(`challenges/${ids.challenge}`);
  const route = `challenges/${id}`;
  history.replaceState(null, "", `/${route}`);
  byId("heading").textContent = dealTitle(deal);
  byId("how").textContent = sender.move_count
    ? _("{player} won this deal in {move_count} moves. Par is {par}.", { ...sender, par: deal.par })
    : _("from {player}", sender);
  byId("share").addEventListener("click", () => share(location.href));
  byId("take").addEventListener("click", async () => {
    await act("PUT", `${route}/entry`);
    location.assign(`/play/${deal.id}?challenge=${id}`);
  });
  const { me } = await showBoard(byId("board"), `${route}/leaderboard`, COLUMNS.deal);
  if (me) byId("take").textContent = _("Play this deal");
  byId("challenge").hidden = false;
});
