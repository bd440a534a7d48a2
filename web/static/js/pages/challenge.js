import { ids } from "../address.js";
import { share } from "../dialogs.js";
import { byId, onClick } from "../dom.js";
import { dealTitle } from "../format.js";
import { COLUMNS, showBoard } from "../leaderboard.js";
import { _ } from "../page.js";
import { act, read } from "../server/api.js";
import { startPage } from "../site.js";

startPage(async () => {
  // After a guest has logged in, their link may lead to the account's challenge.
  const { id, deal, sender } = await read("GET challenges/{challenge_id}", {
    challenge_id: ids[0],
  });
  const { player, move_count } = sender;
  history.replaceState(null, "", `/challenges/${id}`);
  byId("heading").textContent = dealTitle(deal);
  byId("how").textContent =
    move_count && deal.par
      ? _("{player} won this deal in {move_count} moves. Par is {par}.", {
          player,
          move_count,
          par: deal.par,
        })
      : _("from {player}", { player });
  onClick({
    share: () => share(location.href),
    take: async () => {
      await act("PUT challenges/{challenge_id}/entry", { challenge_id: id });
      location.assign(`/play/${deal.id}?challenge=${id}`);
    },
  });
  const { me } = await showBoard(byId("board"), COLUMNS.deal, (offset) =>
    read("GET challenges/{challenge_id}/leaderboard", { challenge_id: id, offset }),
  );
  if (me) byId("take").textContent = _("Play this deal");
  byId("challenge").hidden = false;
});
