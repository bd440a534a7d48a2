import { ids } from "../address.js";
import { confirmed, share } from "../dialogs.js";
import { byId, element, enable, fillWith, input, onClick } from "../dom.js";
import { dateText } from "../format.js";
import { COLUMNS, showBoard } from "../leaderboard.js";
import { _ } from "../page.js";
import { act, read, readOwn } from "../server/api.js";
import { Problem } from "../server/problems.js";
import { onSubmit, startPage } from "../site.js";
import { addDays, deviceDate } from "../time.js";
import { muted } from "../widgets.js";

const thisClub = { club_id: ids[0] };

let week = deviceDate();

startPage(async () => {
  await showClub();
  await showWeek(0);
  byId("club").hidden = false;
});

onSubmit(byId("rename"), ({ name }) => change({ name }));
onClick({
  earlier: () => void showWeek(-7),
  later: () => void showWeek(7),
  invite: () => share(`${location.origin}/clubs#${byId("code").textContent}`),
  replace: () => act("POST clubs/{club_id}/invite-code", thisClub).then(showAgain),
  leave: async () => {
    if (!(await confirmed(_("Leave the club"), _("You will need an invite code to come back."))))
      return;
    await act("DELETE clubs/{club_id}/members/{player_id}", { ...thisClub, player_id: "me" });
    location.assign("/clubs");
  },
  dissolve: async () => {
    if (!(await confirmed(_("Dissolve the club"), _("This cannot be undone.")))) return;
    await act("DELETE clubs/{club_id}", thisClub);
    location.assign("/clubs");
  },
});

async function showClub() {
  const me = await readOwn("GET me");
  if (!me) throw new Problem({ status: 404, code: "not_found" });
  const [club, members] = await Promise.all([
    read("GET clubs/{club_id}", thisClub),
    read("GET clubs/{club_id}/members", thisClub),
  ]);
  const isOwner = club.owner === me.id;
  byId("name").textContent = club.name;
  byId("code").textContent = club.invite_code;
  byId("boards").setAttribute("href", `/leaderboards?club=${club.id}`);
  input(byId("rename"), "name").value = club.name;
  byId("rename").hidden = !isOwner;
  const rows = members.results.map((member) =>
    element(
      "li",
      {},
      element("bdi", {}, member.name),
      ...(member.id === club.owner ? [muted(_("Owner"))] : isOwner ? ownersButtons(member) : []),
    ),
  );
  fillWith(byId("members"), ...rows);
}

/** @param {Api.Member} member */
function ownersButtons({ id, name }) {
  const handOver = async () => {
    const warning = _("{name} will run the club instead of you.", { name });
    if (await confirmed(_("Hand over"), warning)) await change({ owner: id });
  };
  const remove = async () => {
    const warning = _("{name} will be removed, and the invite code replaced.", { name });
    if (!(await confirmed(_("Remove"), warning))) return;
    await act("DELETE clubs/{club_id}/members/{player_id}", { ...thisClub, player_id: id });
    await showAgain();
  };
  return [
    element("button", { class: "link", click: handOver }, _("Hand over")),
    element("button", { class: "link", click: remove }, _("Remove")),
  ];
}

/** @param {number} days */
async function showWeek(days) {
  week = addDays(week, days);
  const [wanted, standings] = [week, element("div")];
  const { monday, sunday } = await showBoard(standings, COLUMNS.week, () =>
    read("GET clubs/{club_id}/standings", { ...thisClub, week: wanted }),
  );
  if (wanted !== week) return; // another was chosen meanwhile
  fillWith(byId("standings"), standings);
  byId("week").textContent = `${dateText(monday)} – ${dateText(sunday)}`;
  enable("later", sunday < deviceDate());
}

/** @param {Api.PatchedClubChangeRequest} changes */
async function change(changes) {
  await act("PATCH clubs/{club_id}", { ...thisClub, ...changes });
  await showAgain();
}

function showAgain() {
  return Promise.all([showClub(), showWeek(0)]);
}
