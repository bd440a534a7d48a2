import { act, isKnown, read } from "../api.js";
import { byId, fillWith } from "../dom.js";
import { _, ngettext } from "../page.js";
import { onSubmit, startPage } from "../site.js";
import { link, list, muted } from "../widgets.js";

for (const [form, route] of Object.entries({ join: "clubs/join", found: "clubs" })) {
  onSubmit(byId(form), async (fields) =>
    location.assign(`/clubs/${(await act("POST", route, fields)).id}`),
  );
}

// An invitation's code comes after the #, which stays out of servers' logs.
if (location.hash) {
  byId("join").elements.invite_code.value = location.hash.slice(1);
  byId("join").querySelector("button").focus();
}

startPage(async () => {
  const clubs = isKnown() ? (await read("clubs")).results : [];
  const row = (/** @type {any} */ club) => [
    link(`/clubs/${club.id}`, club.name),
    muted(ngettext("{count} member", "{count} members", club.size)),
  ];
  fillWith(byId("clubs"), list(clubs, row, _("You are not in a club yet.")));
});
