// Dialogs and questions. One may open under a finger or a key that was meant for the table.

import { element, icon, within } from "./dom.js";
import { toast } from "./notices.js";
import { _ } from "./page.js";

const SETTLING_MS = 400;

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { "aria-label": title, close: () => dialog.remove() },
    element("h2", { tabindex: -1, autofocus: "" }, title),
    ...content,
    element("p", { role: "status", class: "muted" }),
    element(
      "button",
      { class: "plain dismiss", "aria-label": _("Close"), click: close },
      icon("close"),
    ),
  );
  document.body.append(dialog);
  showDialog(dialog);
  return dialog;
}

/**
 * The heading takes the focus, and no button can be pressed until the tapping has stopped.
 * @param {HTMLDialogElement} dialog
 */
export function showDialog(dialog) {
  let settled = 0;
  const settle = () => {
    clearTimeout(settled);
    settled = window.setTimeout(() => {
      dialog.classList.remove("settling");
      dialog.removeEventListener("pointerdown", settle);
    }, SETTLING_MS);
  };
  dialog.classList.add("settling");
  dialog.addEventListener("pointerdown", settle);
  settle();
  dialog.showModal();
  within(dialog, "h2").focus();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function isDialogOpen() {
  return Boolean(document.querySelector("dialog[open]"));
}

/**
 * @template {string} Answer
 * @param {string} title
 * @param {string} text
 * @param {Record<Answer, string | false>} answers The label of each; the first is the likeliest.
 * @returns {Promise<Answer | "">} The answer's key, or nothing if the dialog was dismissed.
 */
export function ask(title, text, answers) {
  const buttons = Object.entries(/** @type {Record<string, string | false>} */ (answers))
    .filter(([, label]) => label)
    .map(([value, label], place) =>
      element("button", { value, class: !place && "primary" }, label),
    );
  const form = element("form", { method: "dialog", class: "actions" }, ...buttons);
  const dialog = openDialog(title, element("p", {}, text), form);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(/** @type {Answer} */ (dialog.returnValue)));
  });
}

/**
 * @param {string} action
 * @param {string} warning
 */
export async function confirmed(action, warning) {
  return (await ask(action, warning, { no: _("Cancel"), yes: action })) === "yes";
}

/**
 * By the phone's own sheet, else the clipboard, else by showing the text.
 * @param {string} text
 */
export async function share(text) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      toast(_("Copied. Paste it to your friends."));
    }
  } catch (fault) {
    if (fault instanceof DOMException && fault.name === "AbortError") return;
    openDialog(_("Copy this"), element("p", { class: "note copyable" }, text));
  }
}
