// A guest's streak lives in one browser. Once it is worth keeping, they are asked, a single time.

import { recall, remember } from "./device/storage.js";
import { element } from "./dom.js";
import { _, pathTo } from "./page.js";
import { call } from "./server/api.js";

const WORTH_KEEPING = 3;

/**
 * @param {number} streak
 * @returns {Promise<HTMLElement | null>} The question, if now is the time for it.
 */
export async function askToSecure(streak) {
  if (streak < WORTH_KEEPING || recall("askedToSecure")) return null;
  const { guest } = await call("GET me");
  if (recall("askedToSecure")) return null; // by another tab
  remember("askedToSecure", true);
  if (!guest) return null;
  /** @type {HTMLElement} */
  const question = element(
    "section",
    { class: "note securing" },
    element("strong", {}, _("Keep your {streak}-day streak safe", { streak })),
    element(
      "p",
      {},
      _("Only this browser can get it back. A name and a password keep it for good."),
    ),
    element(
      "p",
      { class: "actions" },
      element("a", { class: "button", href: pathTo("/account") }, _("Secure my streak")),
      element("button", { class: "link", click: () => question.remove() }, _("No, thanks")),
    ),
  );
  return question;
}
