// Things to tell the player: passing remarks, the state of the connection, and questions.

import { byId, element, icon } from "./dom.js";
import { _ } from "./page.js";

const TOAST_MS = 4500;

let fading = 0;

/** @param {string} text */
export function toast(text) {
  // A modal dialog covers the page, and hides it from screen readers too.
  const inDialog = document.querySelector("dialog[open] [role=status]");
  const place = inDialog ?? byId("toast");
  place.textContent = text;
  clearTimeout(fading);
  if (!inDialog) fading = window.setTimeout(() => place.replaceChildren(), TOAST_MS);
}

/** @param {boolean} isLost */
export function showConnection(isLost) {
  const text = isLost ? _("No connection. Nothing is lost, and we keep trying.") : "";
  if (byId("connection").textContent !== text) byId("connection").textContent = text;
}

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  const dialog = element(
    "dialog",
    { "aria-label": title, close: () => dialog.remove() },
    element("h2", {}, title),
    ...content,
    element("p", { role: "status", class: "muted" }),
    element(
      "button",
      { class: "plain dismiss", "aria-label": _("Close"), click: close },
      icon("close"),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {Record<string, string | false>} answers The label of each; the first is the likeliest.
 * @returns {Promise<string>} The answer's key, or nothing if the dialog was dismissed.
 */
export function ask(title, text, answers) {
  const buttons = Object.entries(answers)
    .filter(([, label]) => label)
    .map(([value, label], place) =>
      element("button", { value, class: !place && "primary" }, label),
    );
  const form = element("form", { method: "dialog", class: "actions" }, ...buttons);
  const dialog = openDialog(title, element("p", {}, text), form);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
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
