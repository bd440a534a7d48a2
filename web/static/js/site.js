// What happens on every page, and how its buttons and forms report a refusal.

import { call, deviceZone, isKnown } from "./api.js";
import { element, pause } from "./dom.js";
import { toast } from "./notices.js";
import { sendUnsavedGames, sendWaitingWins } from "./outbox.js";
import { applyMotion, prefer } from "./preferences.js";
import { Problem } from "./problems.js";
import { recall, remember } from "./storage.js";

const CHORES_MS = 2000; // after this they go on behind the page

/**
 * Run a page's script, once whatever was waiting on this device has had its chance to be sent.
 * @param {() => unknown} main
 */
export async function startPage(main = () => {}) {
  const isTable = Boolean(document.querySelector("#room"));
  applyMotion();
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Problem)) return;
    event.preventDefault();
    toast(event.reason.message);
  });
  for (const link of document.querySelectorAll(
    `nav a[href="/${location.pathname.split("/")[1]}"]`,
  )) {
    link.setAttribute("aria-current", "page");
  }
  for (const button of document.querySelectorAll("[data-language]")) {
    const language = button.getAttribute("data-language") ?? "";
    button.addEventListener("click", () => prefer("language", language));
    button.removeAttribute("disabled");
  }
  try {
    await briefly(sendWaitingWins(), followDeviceZone(), !isTable && sendUnsavedGames());
    await main();
  } catch (fault) {
    if (!(fault instanceof Problem)) throw fault;
    (document.querySelector("#room") ?? document.querySelector("main"))?.append(alertOf(fault));
  }
}

/**
 * Wait for these, but not for long.
 * @param {unknown[]} chores
 */
export function briefly(...chores) {
  return Promise.race([Promise.all(chores), pause(CHORES_MS)]);
}

/**
 * Until this runs, a disabled button keeps the browser from sending the form itself, by Enter too.
 * @param {HTMLFormElement} form
 * @param {(fields: Record<string, any>) => Promise<unknown>} action
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    form.querySelector(".error")?.remove();
    try {
      await action(Object.fromEntries(new FormData(form)));
    } catch (fault) {
      if (!(fault instanceof Problem)) throw fault;
      form.append(alertOf(fault));
    } finally {
      form.ariaBusy = null;
    }
  });
  form.querySelector("button:not([type])")?.removeAttribute("disabled");
}

/** @param {Problem} problem */
function alertOf(problem) {
  return element("p", { class: "error", role: "alert" }, problem.message);
}

/** Only when this device's zone changes, so that two devices do not take turns. */
async function followDeviceZone() {
  if (!isKnown() || recall("zone") === deviceZone) return;
  try {
    await call("PATCH", "me", { timezone: deviceZone });
  } catch (fault) {
    if (fault instanceof Problem && fault.isPassing) return;
  }
  remember("zone", deviceZone);
}
