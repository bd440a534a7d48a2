import { byId, fillWith, input, within } from "../dom.js";
import { _, ngettext } from "../page.js";
import { act, readOwn } from "../server/api.js";
import { onSubmit, startPage } from "../site.js";
import { link, list, muted } from "../widgets.js";

const enter = (/** @type {Api.Club} */ club) => location.assign(`/clubs/${club.id}`);

onSubmit(byId("join"), ({ invite_code }) => act("POST clubs/join", { invite_code }).then(enter));
onSubmit(byId("found"), ({ name }) => act("POST clubs", { name }).then(enter));

// An invitation's code comes after the #, which stays out of servers' logs.
if (location.hash) {
  input(byId("join"), "invite_code").value = location.hash.slice(1);
  within(byId("join"), "button").focus();
}

startPage(async () => {
  const clubs = (await readOwn("GET clubs"))?.results ?? [];
  const row = (/** @type {Api.Club} */ club) => [
    link(`/clubs/${club.id}`, club.name),
    muted(ngettext("{count} member", "{count} members", club.size)),
  ];
  fillWith(byId("clubs"), list(clubs, row, _("You are not in a club yet.")));
});
