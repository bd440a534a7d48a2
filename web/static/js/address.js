// Where the player is, and where they came from. One copy of a page can serve many addresses.

import { base, pathTo, siteAddress } from "./page.js";

const CAME_FROM = `pazienza${base}:cameFrom`;

const ownPath = location.pathname.slice(location.pathname.startsWith(`${base}/`) ? base.length : 0);

/** Without the sub-path, and without the /it of a page that is Italian by its address. */
export const plainPath = ownPath.replace(/^\/it(?=\/)/, "");
export const isLanguageInAddress = plainPath !== ownPath;
export const [section, ...ids] = plainPath.split("/").slice(1);
export const query = new URLSearchParams(location.search);

/**
 * Hear of the code after the #, where it stays out of servers' logs: now, and whenever a link
 * brings one to this tab, which loads no page.
 * @param {(code: string) => unknown} listener
 */
export function followCode(listener) {
  const follow = () => location.hash && listener(codeIn(location.hash));
  addEventListener("hashchange", follow);
  follow();
}

/** @param {string} text A code, or the whole link that holds one. */
export function codeIn(text) {
  return text.slice(text.lastIndexOf("#") + 1).trim();
}

/** Make this, or the given path, where the Back of a table in this tab leads. */
export function leaveWayBack(path = location.pathname + location.search) {
  try {
    sessionStorage.setItem(CAME_FROM, path);
  } catch {
    // Back then leads to Today.
  }
}

/** Past any other tables, and to Today for someone who followed a link from elsewhere. */
export function wayBack() {
  const today = pathTo("/");
  if (!document.referrer.startsWith(`${siteAddress}/`)) leaveWayBack(today);
  try {
    return sessionStorage.getItem(CAME_FROM) ?? today;
  } catch {
    return today;
  }
}
