import { ids } from "../address.js";
import { headline, standing } from "../challenges/words.js";
import { amendGame } from "../device/games.js";
import { confirmed, share } from "../dialogs.js";
import { byId, element, fillWith, onClick } from "../dom.js";
import { dealTitle } from "../format.js";
import { COLUMNS, showBoard } from "../leaderboard.js";
import { askForName } from "../naming.js";
import { _, gameNames, pathTo } from "../page.js";
import { act, read } from "../server/api.js";
import { doWithout, Problem } from "../server/problems.js";
import { startPage } from "../site.js";
import { keptRace } from "../solo/kept.js";
import { raceFriend } from "../solo/starting.js";

startPage(async () => {
  const challenge = await whileOpen(() => show(ids[0]));
  if (!challenge) return;
  const { id, deal } = challenge;
  // After a guest has logged in, their link may lead to the account's challenge.
  history.replaceState(null, "", pathTo(`/challenges/${id}`));

  /** @param {() => unknown} begin */
  const take = (begin) =>
    whileOpen(async () => {
      if (!challenge.taken && !(await askForName())) return;
      await act("PUT challenges/{challenge_id}/entry", { challenge_id: id });
      amendGame(deal.id, { challenge: id });
      await begin();
    });
  onClick({
    share: () => share(location.href),
    take: () => take(() => location.assign(pathTo(`/play/${deal.id}`))),
    race: () => take(() => raceFriend(challenge, byId("rival", HTMLSelectElement).value)),
    withdraw: () => whileOpen(() => withdraw(challenge)),
  });
  // The sender comes back from the chat to see who has answered.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) whileOpen(() => show(id)).catch(doWithout);
  });
});

/** @param {string} id */
async function show(id) {
  const challenge = await read("GET challenges/{challenge_id}", { challenge_id: id });
  const { deal, sent, taken } = challenge;
  const { me, results } = await showBoard(byId("board"), COLUMNS.deal, (offset) =>
    read("GET challenges/{challenge_id}/leaderboard", { challenge_id: challenge.id, offset }),
  );
  const play = keptRace(deal.id)?.outcome === null ? _("Go on with the race") : _("Play this deal");
  byId("state").textContent = `${_("Open challenge")} · ${dealTitle(deal)}`;
  byId("heading").textContent = headline(challenge);
  byId("how").textContent = invitation(challenge);
  byId("standing").textContent = standing(challenge, Infinity);
  byId("take").textContent = taken ? play : _("Take the challenge");
  byId("take").classList.toggle("primary", !me);
  byId("share").classList.toggle("primary", Boolean(me));
  byId("withdraw").textContent = sent ? _("Withdraw the challenge") : _("Leave the challenge");
  byId("withdraw").hidden = !taken;
  offerRivals(results.filter((row) => !row.you));
  byId("challenge").hidden = false;
  return challenge;
}

/** @param {Api.Challenge} challenge */
function invitation({ deal, sender: { player }, sent }) {
  const game = gameNames[deal.game];
  const dare = sent
    ? _("Friends who have the link play the same deal of {game}.", { game })
    : _("{player} challenges you to the same deal of {game}.", { player, game });
  return deal.par ? `${dare} ${_("Par is {par}.", { par: deal.par })}` : dare;
}

/** @param {Api.DealRow[]} wins */
function offerRivals(wins) {
  const choice = byId("rival", HTMLSelectElement);
  const chosen = choice.value;
  const option = (/** @type {Api.DealRow} */ { result, player }) =>
    element("option", { value: result, selected: result === chosen }, player);
  fillWith(choice, ...wins.map(option));
  byId("replay-race").hidden = !wins.length;
}

/** @param {Api.Challenge} challenge */
async function withdraw({ id, deal, sent }) {
  const warning = sent
    ? _("Its link stops working, also for those who have taken it. Everyone keeps their win.")
    : _("You are no longer compared with the others. You keep your game.");
  if (!(await confirmed(byId("withdraw").textContent ?? "", warning))) return;
  await act("DELETE challenges/{challenge_id}/entry", { challenge_id: id });
  amendGame(deal.id, { challenge: null });
  location.assign(pathTo("/challenges"));
}

/**
 * It can be withdrawn at any moment, also while this page shows it.
 * @template Outcome
 * @param {() => Promise<Outcome>} action
 */
async function whileOpen(action) {
  try {
    return await action();
  } catch (fault) {
    if (!(fault instanceof Problem && fault.code === "not_found")) throw fault;
    const isWithdrawn = Boolean(fault.document.withdrawn);
    if (!isWithdrawn && !byId("challenge").hidden) throw fault;
    showClosed(isWithdrawn);
    return null;
  }
}

/** @param {boolean} isWithdrawn */
function showClosed(isWithdrawn) {
  byId("state").textContent = _("Challenge");
  byId("heading").textContent = isWithdrawn
    ? _("This challenge has been withdrawn")
    : _("There is no such challenge");
  byId("how").textContent = isWithdrawn
    ? _("Its sender has closed it. Ask them for a new one, or win a deal and send your own.")
    : _("The link may be cut short, or its sender may have left. Ask them to send it again.");
  byId("challenge").hidden = true;
  byId("closed").hidden = false;
}
