// Deals that the solver has yet to finish, as on a new installation. That can take minutes.

import { element } from "./dom.js";
import { toast } from "./notices.js";
import { _, pathTo } from "./page.js";
import { insist } from "./server/api.js";
import { link } from "./widgets.js";

/**
 * Ask until the deals are there, and meanwhile say so. It gives up if `place` has left the page.
 * @template Answer
 * @param {Element} place
 * @param {() => Promise<Answer>} request
 * @param {string} [slug] The game, if the request is for one.
 */
export async function onceDealt(place, request, slug) {
  const note = element(
    "p",
    { class: "note", role: "status" },
    _(
      "The solver is still looking for deals that can be won. That can take a few minutes, and this page will fill in by itself.",
    ),
    " ",
    link(
      slug ? pathTo(`/games/${slug}#numbered`) : pathTo("/games"),
      _("Play a numbered deal meanwhile"),
    ),
  );
  try {
    return await insist(request, (problem) => {
      if (!place.isConnected) throw problem;
      if (problem.code !== "deals_not_ready") toast(problem.message);
      else if (!note.isConnected) place.append(note);
    });
  } finally {
    note.remove();
  }
}
