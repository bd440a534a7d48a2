// What a club's link shows before anyone joins: who invites, to which club, and whether it is open.

import { byId, input, onClick } from "../dom.js";
import { askForName } from "../naming.js";
import { _, ngettext, pathTo } from "../page.js";
import { act, read } from "../server/api.js";
import { hasCode } from "../server/problems.js";

/** @typedef {{heading: string, state: string, way?: "accept" | "enter" | "by-code"}} Card */

let link = "";

onClick({ accept });

/** @param {string} invite_code A whole link will do. */
export async function joinClub(invite_code) {
  if (!(await askForName())) return;
  location.assign(pathTo(`/clubs/${(await act("POST clubs/join", { invite_code })).id}`));
}

/** @param {string} [invitationId] For a link that has lost its code on the way. */
export async function showInvitation(invitationId) {
  link = location.href;
  const asked = link;
  const request = invitationId
    ? read("GET club-invitations/{invitation_id}", { invitation_id: invitationId })
    : read("POST club-invitations/check", { invite_code: asked });
  const invitation = await request.catch((fault) =>
    hasCode(fault, "not_found", "unknown_invite_code") ? null : Promise.reject(fault),
  );
  if (asked !== link) return; // another link has come meanwhile
  const { heading, state, way } = cardOf(invitation, !invitationId);
  byId("heading").textContent = heading;
  byId("state").textContent = state;
  byId("accept").hidden = way !== "accept";
  byId("enter").hidden = way !== "enter";
  byId("enter").setAttribute("href", pathTo(`/clubs/${invitation?.club}`));
  byId("own-clubs").hidden = way === "accept" || way === "enter";
  if (way === "by-code") input(byId("join"), "invite_code").focus();
}

async function accept() {
  try {
    await joinClub(link);
  } catch (fault) {
    if (!hasCode(fault, "unknown_invite_code", "club_full")) throw fault;
    await showInvitation();
  }
}

/**
 * @param {Api.ClubInvitation | null} invitation
 * @param {boolean} hasCode
 * @returns {Card}
 */
function cardOf(invitation, hasCode) {
  if (!invitation) {
    const state = _("The link may be incomplete, or have been replaced. Ask for it again.");
    return { heading: _("No club has this invitation"), state };
  }
  const names = { club: invitation.name ?? "", player: invitation.invited_by ?? "" };
  const size = ngettext("It has {count} member.", "It has {count} members.", invitation.size ?? 0);
  switch (invitation.state) {
    case "replaced":
      return {
        heading: _("This invitation has been replaced"),
        state: _("The club has a new link. Ask a member to send it."),
      };
    case "member":
      return { heading: _("You are already in {club}", names), state: size, way: "enter" };
    case "full":
      return { heading: _("{club} is full", names), state: size };
    case "open":
      return {
        heading: names.player
          ? _("{player} invites you to {club}", names)
          : _("You are invited to {club}", names),
        state: hasCode
          ? `${_("Its members compare their daily deals, day by day and week by week.")} ${size}`
          : _("This link has lost its code. Ask for the whole link, or type the code below."),
        way: hasCode ? "accept" : "by-code",
      };
  }
}
