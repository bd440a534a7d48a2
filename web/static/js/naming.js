// Before a guest first plays with friends, they are asked what those should call them.

import { recall, remember } from "./device/storage.js";
import { openDialog } from "./dialogs.js";
import { element } from "./dom.js";
import { _ } from "./page.js";
import { act, call } from "./server/api.js";
import { isKnown, isLoggedOut } from "./server/session.js";
import { onSubmit } from "./site.js";
import { DAY_MS } from "./time.js";
import { muted } from "./widgets.js";

/**
 * Only someone with no name of either kind is asked. One who skips is left alone for a day.
 * @returns {Promise<boolean>} Whether to go on, which is false if they backed out.
 */
export async function askForName() {
  if (isLoggedOut() || Date.now() - (recall("nameSkippedAt") ?? 0) < DAY_MS) return true;
  const me = isKnown() ? await call("GET me") : null;
  return Boolean(me?.username || me?.display_name) || openQuestion();
}

/** @returns {Promise<boolean>} */
function openQuestion() {
  const skip = () => {
    remember("nameSkippedAt", Date.now());
    dialog.close("on");
  };
  const field = element("input", {
    name: "display_name",
    required: "",
    pattern: ".*\\S.*",
    autocomplete: "nickname",
    autocapitalize: "words",
    dir: "auto",
  });
  const form = element(
    "form",
    {},
    element("label", {}, _("Your name"), field),
    element(
      "p",
      { class: "actions" },
      element("button", { class: "primary" }, _("Use this name")),
      element("button", { type: "button", class: "link", click: skip }, _("Skip")),
    ),
  );
  const terms = _("It shows on public leaderboards too. You can change it in Account.");
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(_("What should friends call you?"), muted(terms, "p"), form);
  onSubmit(form, async ({ display_name }) => {
    await act("PATCH me", { display_name });
    dialog.close("on");
  });
  field.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "on"));
  });
}
