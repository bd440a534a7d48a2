import { act, ifKnown, read } from "../api.js";
import { byId, element, fillWith, onClick } from "../dom.js";
import { addDays, dateText, deviceDate } from "../format.js";
import { COLUMNS, showBoard } from "../leaderboard.js";
import { confirmed, share } from "../notices.js";
import { _, ids } from "../page.js";
import { Problem } from "../problems.js";
import { onSubmit, startPage } from "../site.js";
import { muted } from "../widgets.js";

const route = `clubs/${ids.club}`;

let week = deviceDate();

startPage(async () => {
  await showClub();
  await showWeek(0);
  byId("club").hidden = false;
});

onSubmit(byId("rename"), (fields) => change("PATCH", "", fields));
onClick({
  earlier: () => showWeek(-7),
  later: () => showWeek(7),
  invite: () => share(`${location.origin}/clubs#${byId("code").textContent}`),
  replace: () => change("POST", "/invite-code"),
  leave: () =>
    goAway(_("Leave the club"), _("You will need an invite code to come back."), "/members/me"),
  dissolve: () => goAway(_("Dissolve the club"), _("This cannot be undone."), ""),
});

async function showClub() {
  const me = await ifKnown("GET", "me");
  if (!me) throw new Problem({ status: 404, code: "not_found" });
  const [club, members] = await Promise.all([read(route), read(`${route}/members`)]);
  const isOwner = club.owner === me.id;
  byId("name").textContent = club.name;
  byId("code").textContent = club.invite_code;
  byId("boards").href = `/leaderboards?club=${club.id}`;
  byId("rename").elements.name.value = club.name;
  byId("rename").hidden = !isOwner;
  const rows = members.results.map((/** @type {any} */ member) =>
    element(
      "li",
      {},
      element("bdi", {}, member.name),
      ...(member.id === club.owner ? [muted(_("Owner"))] : isOwner ? ownersButtons(member) : []),
    ),
  );
  fillWith(byId("members"), ...rows);
}

/** @param {{id: string, name: string}} member */
function ownersButtons({ id, name }) {
  const handOver = async () => {
    const warning = _("{name} will run the club instead of you.", { name });
    if (await confirmed(_("Hand over"), warning)) await change("PATCH", "", { owner: id });
  };
  const remove = async () => {
    const warning = _("{name} will be removed, and the invite code replaced.", { name });
    if (await confirmed(_("Remove"), warning)) await change("DELETE", `/members/${id}`);
  };
  return [
    element("button", { class: "link", click: handOver }, _("Hand over")),
    element("button", { class: "link", click: remove }, _("Remove")),
  ];
}

/** @param {number} days */
async function showWeek(days) {
  week = addDays(week, days);
  const { monday, sunday } = await showBoard(
    byId("standings"),
    `${route}/standings?week=${week}`,
    COLUMNS.week,
  );
  byId("week").textContent = `${dateText(monday)} – ${dateText(sunday)}`;
  byId("later").disabled = sunday >= deviceDate();
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
async function change(method, path, body) {
  await act(method, route + path, body);
  await Promise.all([showClub(), showWeek(0)]);
}

/**
 * @param {string} action
 * @param {string} warning
 * @param {string} path
 */
async function goAway(action, warning, path) {
  if (!(await confirmed(action, warning))) return;
  await act("DELETE", route + path);
  location.assign("/clubs");
}
