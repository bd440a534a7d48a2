import { ids } from "../address.js";
import { dayGrid } from "../clubs/day-grid.js";
import { Weeks } from "../clubs/weeks.js";
import { confirmed, share } from "../dialogs.js";
import { byId, element, fillWith, input, onClick } from "../dom.js";
import { dateText } from "../format.js";
import { tellApart } from "../namesakes.js";
import { toast } from "../notices.js";
import { _, pathTo } from "../page.js";
import { act, call, read, readOwn } from "../server/api.js";
import { doWithout, Problem } from "../server/problems.js";
import { onSubmit, startPage } from "../site.js";
import { deviceDate } from "../time.js";
import { muted } from "../widgets.js";

const thisClub = { club_id: ids[0] };
const weeks = new Weeks(ids[0]);

startPage(async () => {
  weeks.mount();
  await showAll();
  byId("club").hidden = false;
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) showAll().catch(doWithout);
  });
});

onSubmit(byId("rename"), ({ name }) => change({ name }));
onClick({ invite, replace, leave, dissolve });

async function showAll() {
  const me = await readOwn("GET me");
  if (!me) throw new Problem({ status: 404, code: "not_found" });
  const [club, members, day] = await Promise.all([
    read("GET clubs/{club_id}", thisClub),
    read("GET clubs/{club_id}/members", thisClub),
    read("GET clubs/{club_id}/days/{date}", { ...thisClub, date: deviceDate() }),
    weeks.show(),
  ]);
  showClub(club);
  byId("rename").hidden = club.owner !== me.id;
  byId("date").textContent = dateText(day.date, { weekday: "long", day: "numeric", month: "long" });
  fillWith(byId("day"), dayGrid(day));
  showMembers(members.results, club.owner, club.owner === me.id);
}

/** @param {Api.Club} club */
function showClub(club) {
  byId("name").textContent = club.name;
  byId("code").textContent = club.invite_code;
  byId("boards").setAttribute("href", pathTo(`/leaderboards?club=${club.id}`));
  input(byId("rename"), "name").defaultValue = club.name; // which leaves what is being typed
}

/**
 * @param {Api.Member[]} members
 * @param {string} owner
 * @param {boolean} isOwner
 */
function showMembers(members, owner, isOwner) {
  const nameOf = tellApart(members.map(({ id, name }) => [id, name]));
  const rows = members.map(({ id, name }) =>
    element(
      "li",
      {},
      element("bdi", {}, nameOf(id, name)),
      ...(id === owner ? [muted(_("Owner"))] : isOwner ? ownersButtons(id, nameOf(id, name)) : []),
    ),
  );
  fillWith(byId("members"), ...rows);
}

/**
 * @param {string} id
 * @param {string} name
 */
function ownersButtons(id, name) {
  const handOver = async () => {
    const warning = _("{name} will run the club instead of you.", { name });
    if (await confirmed(_("Hand over"), warning)) await change({ owner: id });
  };
  const remove = async () => {
    const warning = _("{name} will be removed, and the invite code replaced.", { name });
    if (!(await confirmed(_("Remove"), warning))) return;
    await act("DELETE clubs/{club_id}/members/{player_id}", { ...thisClub, player_id: id });
    await showAll();
  };
  return [
    element("button", { class: "link", click: handOver }, _("Hand over")),
    element("button", { class: "link", click: remove }, _("Remove")),
  ];
}

/** The owner may have replaced the link since this page was opened. */
async function invite() {
  const club = await call("GET clubs/{club_id}", thisClub);
  showClub(club);
  await share(`${_("Join {club} for the daily deals!", { club: club.name })} ${club.invite_link}`);
}

async function replace() {
  const warning = _("Every link that has been sent stops working. The members stay.");
  if (!(await confirmed(_("Replace the invite code"), warning))) return;
  showClub(await act("POST clubs/{club_id}/invite-code", thisClub));
  toast(_("The club has a new invite code."));
}

async function leave() {
  const warning = _("You will need an invite code to come back.");
  if (!(await confirmed(_("Leave the club"), warning))) return;
  await act("DELETE clubs/{club_id}/members/{player_id}", { ...thisClub, player_id: "me" });
  location.assign(pathTo("/clubs"));
}

async function dissolve() {
  if (!(await confirmed(_("Dissolve the club"), _("This cannot be undone.")))) return;
  await act("DELETE clubs/{club_id}", thisClub);
  location.assign(pathTo("/clubs"));
}

/** @param {Api.PatchedClubChangeRequest} changes */
async function change(changes) {
  await act("PATCH clubs/{club_id}", { ...thisClub, ...changes });
  await showAll();
}
