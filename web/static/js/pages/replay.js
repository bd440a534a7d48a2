import { act, ifKnown, insist, peek, read } from "../api.js";
import { byId, onClick } from "../dom.js";
import { ask } from "../notices.js";
import { sendWaitingWins } from "../outbox.js";
import { _, ids } from "../page.js";
import { Problem } from "../problems.js";
import { startPage } from "../site.js";
import { layTable } from "../table/frame.js";

const STEP_MS = 650;

startPage(async () => {
  const result = ids.result && (await finishedGame(ids.result));
  const deal = await read(`deals/${result ? result.deal : ids.deal}`);
  byId("play").href = `/play/${deal.id}`;
  byId("play").hidden = false;
  const { moves } = result || (await watch(deal.id, `deals/${deal.id}/solution`));
  if (!moves) throw new Problem({ status: 403, code: "solution_sealed" });
  const { game } = await layTable(deal);
  byId("subheading").prepend(`${result ? result.player : _("Solution")} · `);

  /** @param {number} wanted */
  function showStep(wanted) {
    byId("step").value = wanted;
    game.load(moves.slice(0, byId("step").valueAsNumber));
  }

  /** @param {boolean} isRunning */
  function setRunning(isRunning) {
    byId("run").ariaPressed = String(isRunning);
  }

  /** @param {number} wanted */
  function stopAt(wanted) {
    setRunning(false);
    showStep(wanted);
  }

  byId("step").max = moves.length;
  byId("step").addEventListener("input", () => stopAt(byId("step").valueAsNumber));
  byId("step").disabled = false;
  onClick({
    previous: () => stopAt(game.moves.length - 1),
    following: () => stopAt(game.moves.length + 1),
    run: () => {
      if (game.isWon) showStep(0);
      setRunning(byId("run").ariaPressed !== "true");
    },
  });
  setInterval(() => {
    if (game.isWon) setRunning(false);
    if (byId("run").ariaPressed === "true" && game.position) showStep(game.moves.length + 1);
  }, STEP_MS);
  showStep(0);
});

/**
 * Another player's moves are a solution too.
 * @param {string} id
 */
async function finishedGame(id) {
  const route = `results/${id}`;
  const seen = await peek(route);
  if (!seen?.moves) return read(route);
  const { me } = await read(`deals/${seen.deal}/leaderboard?limit=1`);
  return me?.result === id ? seen : watch(seen.deal, route);
}

/**
 * Read a solution as a player, so that it counts as help. It never returns if they would rather not.
 * @param {string} dealId
 * @param {string} route
 */
async function watch(dealId, route) {
  const saved = await ifKnown("GET", `deals/${dealId}/progress`);
  const warning = _(
    "From now on, a win of this deal ranks below those without help. It still counts for your streak.",
  );
  const answers = { yes: _("Watch"), no: _("Cancel") };
  if (!saved?.assisted && (await ask(_("Watch the solution?"), warning, answers)) !== "yes") {
    await new Promise(() => location.replace(`/play/${dealId}`));
  }
  await sendWaitingWins(dealId);
  return insist(() => act("GET", route));
}
