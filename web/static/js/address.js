// Where the player is, and where they came from. One copy of a page can serve many addresses.

const CAME_FROM = "pazienza:cameFrom";

export const [section, ...ids] = location.pathname.split("/").slice(1);
export const query = new URLSearchParams(location.search);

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
  if (!document.referrer.startsWith(`${location.origin}/`)) leaveWayBack("/");
  try {
    return sessionStorage.getItem(CAME_FROM) ?? "/";
  } catch {
    return "/";
  }
}
