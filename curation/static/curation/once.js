// A double click sends a form once. A second request would make a second batch, or find its work done.

const PATIENCE_MS = 10_000; // then it can be sent again, in case the first was stopped or lost

/** @type {Map<HTMLFormElement, number>} */
const sentAt = new Map();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  // A download leaves the page open for the next action.
  if (String(new FormData(form).get("action")).startsWith("export")) return;
  if (event.timeStamp - (sentAt.get(form) ?? -Infinity) < PATIENCE_MS) event.preventDefault();
  else sentAt.set(form, event.timeStamp);
});
window.addEventListener("pageshow", (event) => event.persisted && sentAt.clear());
