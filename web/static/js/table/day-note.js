// On a win's panel: how far the day has come, or its crown. It needs no answer from the server.

import { dayOf } from "../device/day.js";
import { watch } from "../device/storage.js";
import { share } from "../dialogs.js";
import { element, fillWith, icon } from "../dom.js";
import { dateText } from "../format.js";
import { _, siteAddress } from "../page.js";
import { dayText } from "../sharing-day.js";
import { deviceDate } from "../time.js";
import { showWay } from "../way-to-crown.js";

/**
 * @param {HTMLElement} place
 * @param {string} date
 * @param {HTMLDialogElement} dialog The note follows the day until this is closed.
 */
export function followDay(place, date, dialog) {
  const [words, way] = [
    element("strong", { "aria-live": "polite" }),
    element("p", { class: "way" }),
  ];
  const shareDay = () => share(dayText(dayOf(date), siteAddress));
  const label = _("Share the day");
  const button = element(
    "button",
    { click: shareDay, "aria-label": label, title: label },
    icon("share"),
  );
  const note = element("div", { class: "progress" }, element("p", {}, words), way, button);
  const show = () => {
    const day = dayOf(date);
    if (words.textContent !== wordsFor(day)) words.textContent = wordsFor(day);
    note.classList.toggle("is-crowned", day.isCrowned);
    showWay(way, day);
  };
  show();
  fillWith(place, note);
  for (const kind of ["standing", "game:"]) dialog.addEventListener("close", watch(kind, show));
}

/** @param {import("../device/day.js").Day} day */
function wordsFor({ date, dailies, won, isCrowned }) {
  if (isCrowned) return _("The crown is yours");
  const count = { won, all: dailies.length };
  if (date === deviceDate()) return _("{won} of {all} today", count);
  return _("{date}: {won} of {all}", { ...count, date: dateText(date) });
}
