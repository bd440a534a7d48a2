// Builds elements. Text is only ever added as text, so no name can become markup.

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | (() => unknown)} Attribute */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} attributes A function listens to the event of its name.
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, oneAtATime(value));
    else if (value !== false && value != null) made.setAttribute(name, String(value));
  }
  return fillWith(made, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fillWith(parent, ...children) {
  const present = children.filter((child) => child || child === 0);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return parent;
}

/**
 * An element of the page's own template, which is known to be there.
 * @template {Element} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  return checked(document.getElementById(id), kind, id);
}

/**
 * @template {Element} [Kind=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => Kind} [kind]
 */
export function within(parent, selector, kind) {
  return checked(parent.querySelector(selector), kind, selector);
}

/**
 * @template {Element} Kind
 * @param {Element | null} found
 * @param {(new () => Kind) | undefined} kind
 * @param {string} name
 */
function checked(found, kind, name) {
  if (found instanceof (kind ?? HTMLElement)) return /** @type {Kind} */ (found);
  throw new TypeError(`The page has no ${name} of the expected kind.`);
}

/**
 * A form's input of this name.
 * @param {ParentNode} form
 * @param {string} name
 */
export function input(form, name) {
  return within(form, `[name=${name}]`, HTMLInputElement);
}

/**
 * Give the template's buttons their actions. One that shows before this runs starts `disabled`.
 * @param {Record<string, () => unknown>} actions By id.
 */
export function onClick(actions) {
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", oneAtATime(action));
    enable(id, true);
  }
}

/**
 * Only if it is news, since a screen reader would repeat a status that is written again.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * @param {string} id
 * @param {boolean} isEnabled
 */
export function enable(id, isEnabled) {
  byId(id).toggleAttribute("disabled", !isEnabled);
}

/**
 * An action that gives a promise is not begun again until it ends, so a double tap counts once.
 * @param {() => unknown} action
 */
export function oneAtATime(action) {
  let isRunning = false;
  return () => {
    const outcome = isRunning ? null : action();
    if (!(outcome instanceof Promise)) return;
    isRunning = true;
    outcome.finally(() => {
      isRunning = false;
    });
  };
}

/**
 * @param {"svg" | "path" | "use" | "foreignObject"} tag
 * @param {Record<string, string>} attributes
 */
export function svgElement(tag, attributes) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** @param {string} name */
export function icon(name) {
  const { href } = new URL(`../icons/sprite.svg#${name}`, import.meta.url);
  const svg = svgElement("svg", { "aria-hidden": "true", class: "icon" });
  return fillWith(svg, svgElement("use", { href }));
}
