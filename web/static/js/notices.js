// Things to tell the player without stopping them: passing remarks, and the state of the connection.

import { byId } from "./dom.js";
import { _ } from "./page.js";

const TOAST_MS = 4500;

let fading = 0;

/** @param {string} text */
export function toast(text) {
  // A modal dialog covers the page, and hides it from screen readers too.
  const inDialog = document.querySelector("dialog[open] [role=status]");
  const place = inDialog ?? byId("toast");
  // A screen reader says nothing if the text is the same as before.
  place.textContent = place.textContent === text ? `${text}\u00a0` : text;
  if (inDialog) return;
  clearTimeout(fading);
  fading = window.setTimeout(() => place.replaceChildren(), TOAST_MS);
}

/** @param {boolean} isWaiting Whether the page cannot go on without the server. */
export function showWaiting(isWaiting) {
  const text = isWaiting ? _("This needs a connection. It will fill in once there is one.") : "";
  if (byId("connection").textContent !== text) byId("connection").textContent = text;
}

/** @param {boolean} isOffline */
export function showOffline(isOffline) {
  document.documentElement.toggleAttribute("data-offline", isOffline);
}
