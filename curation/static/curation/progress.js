// While the solver is at work, keeps the parts of a page that it changes up to date. The page is
// never reloaded: that would wipe its messages, a note being typed and the place in a solution.

const EVERY_MS = 2000;
const LIVE = "[data-live], #changelist-form, .form-row .readonly";

const shown = partsOf(document).map(contentOf);
setTimeout(refresh, EVERY_MS);

async function refresh() {
  const page = await fetchAgain();
  if (page === "gone") return;
  const isBehind = !page || partsOf(page).filter(holdsBack).length > 0;
  if (isBehind || page.getElementById("at-work")) setTimeout(refresh, EVERY_MS);
}

/** Null if the server cannot answer just now. "gone" if the deal has moved, or the login ended. */
async function fetchAgain() {
  try {
    const response = await fetch(location.href, {
      headers: { "X-Refresh": "1" },
      redirect: "manual",
    });
    if (response.status >= 500) return null;
    if (!response.ok) return "gone";
    return new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return null;
  }
}

/**
 * Shows a part if it has changed, unless the curator is using it.
 * @param {Element} fresh
 * @param {number} index
 */
function holdsBack(fresh, index) {
  const [part, content] = [partsOf(document)[index], contentOf(fresh)];
  if (!part || content === shown[index]) return false;
  if (part.matches(":active, :focus-within") || part.querySelector("input:checked")) return true;
  shown[index] = content;
  part.replaceChildren(...fresh.childNodes);
  const ticks = part.querySelectorAll("input.action-select");
  if (ticks.length) Reflect.get(window, "Actions")(ticks); // Django's script for "select all"
  document.dispatchEvent(new Event("refreshed"));
  return false;
}

/** @param {Document} page */
function partsOf(page) {
  return [...page.querySelectorAll(LIVE)];
}

/**
 * Without the CSRF token, which differs in every answer.
 * @param {Element} part
 */
function contentOf(part) {
  return part.innerHTML.replace(/<input[^>]*csrfmiddlewaretoken[^>]*>/g, "");
}
