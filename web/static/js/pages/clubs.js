import { followCode, ids } from "../address.js";
import { joinClub, showInvitation } from "../clubs/invitation.js";
import { byId, fillWith } from "../dom.js";
import { askForName } from "../naming.js";
import { _, ngettext, pathTo } from "../page.js";
import { act, readOwn } from "../server/api.js";
import { onSubmit, startPage } from "../site.js";
import { link, list, muted } from "../widgets.js";

const [, invitationId] = ids;

onSubmit(byId("join"), ({ invite_code }) => joinClub(invite_code));
onSubmit(byId("found"), async ({ name }) => {
  if (await askForName())
    location.assign(pathTo(`/clubs/${(await act("POST clubs", { name })).id}`));
});

startPage(async () => {
  followCode(() => showInvitation());
  if (invitationId && !location.hash) await showInvitation(invitationId);
  const clubs = (await readOwn("GET clubs"))?.results ?? [];
  const row = (/** @type {Api.Club} */ club) => [
    link(pathTo(`/clubs/${club.id}`), club.name),
    muted(ngettext("{count} member", "{count} members", club.size)),
  ];
  fillWith(byId("clubs"), list(clubs, row, _("You are not in a club yet.")));
});
