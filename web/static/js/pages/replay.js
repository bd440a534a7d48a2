import { act, insist, isKnown, peek, read } from "../api.js";
import { byId, onClick } from "../dom.js";
import { ask } from "../notices.js";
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
  const moves = result ? result.moves : await solutionOf(deal);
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

/** @param {any} deal */
async function solutionOf(deal) {
  await warnOfHelp(deal.id);
  return (await insist(() => act("GET", `deals/${deal.id}/solution`))).moves;
}

/**
 * Another player's moves are a solution too.
 * @param {string} id
 */
async function finishedGame(id) {
  const seen = isKnown() && (await peek(`results/${id}`));
  if (seen?.moves) {
    const { me } = await read(`deals/${seen.deal}/leaderboard?limit=1`);
    if (me?.result !== id) await warnOfHelp(seen.deal);
  }
  return read(`results/${id}`);
}

/**
 * It never returns if the player would rather not look.
 * @param {string} dealId
 */
async function warnOfHelp(dealId) {
  const { assisted } = await insist(() => act("GET", `deals/${dealId}/progress`));
  const warning = _(
    "From now on, a win of this deal ranks below those without help. It still counts for your streak.",
  );
  const answers = { yes: _("Watch"), no: _("Cancel") };
  if (assisted || (await ask(_("Watch the solution?"), warning, answers)) === "yes") return;
  await new Promise(() => location.replace(`/play/${dealId}`));
}
