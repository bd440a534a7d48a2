// Shows a one-time link for another device, until it is used or out of date.

import { openDialog, share } from "./dialogs.js";
import { element, fillWith, svgElement } from "./dom.js";
import { _ } from "./page.js";
import { act, call } from "./server/api.js";
import { doWithout } from "./server/problems.js";
import { pause } from "./time.js";
import { muted } from "./widgets.js";

const GOOD_FOR_MS = 5 * 60_000; // by this device's clock, which may not be the server's
const LOOK_EVERY_MS = 3000;
const QUIET_ZONE = 4;

/** @param {() => unknown} onArrival */
export async function showDeviceLink(onArrival) {
  const known = await deviceIds();
  const { code, url, qr } = await act("POST device-links");
  const until = Date.now() + GOOD_FOR_MS;
  const page = url.replace(/^\w+:\/\/|#.*/g, "");
  const content = element(
    "div",
    { class: "device-link" },
    qrPicture(qr),
    element("p", {}, _("Scan this with the other device, or open {page} and type:", { page })),
    element("code", {}, code.replace(/.{4}\B/g, "$&-")),
    muted(_("It works once, for five minutes. Whoever uses it can play as you."), "p"),
    element("button", { click: () => share(url) }, _("Send yourself the link")),
  );
  const dialog = openDialog(_("Add a device"), content);

  const end = (/** @type {string} */ text) =>
    fillWith(content, element("p", { role: "alert" }, text));
  const watchForArrival = async () => {
    await pause(LOOK_EVERY_MS);
    if (!dialog.open) return;
    if ((await deviceIds().catch(doWithout))?.some((id) => !known.includes(id))) {
      end(_("Done. You can now play on both devices."));
      onArrival();
    } else if (Date.now() > until) end(_("This link is out of date. Close it, and make another."));
    else watchForArrival();
  };
  watchForArrival();
}

async function deviceIds() {
  return (await call("GET me/tokens")).results.map(({ id }) => id);
}

/** @param {string[]} rows */
function qrPicture(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const picture = svgElement("svg", { viewBox, role: "img", "aria-label": _("QR code") });
  return fillWith(picture, svgElement("path", { d: runs.join("") }));
}
