// Builds elements. Text is only ever added as text, so no name can become markup.

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} attributes A function listens to the event of its name.
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== false && value != null) made.setAttribute(name, value);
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
 * @param {string} id
 * @returns {any}
 */
export function byId(id) {
  return document.getElementById(id);
}

/**
 * Give the template's buttons their actions. One that shows before this runs starts `disabled`.
 * @param {Record<string, () => unknown>} actions By id.
 */
export function onClick(actions) {
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", action);
    byId(id).disabled = false;
  }
}

/**
 * @param {string} file Under the static folder, with the symbol's id.
 * @param {Record<string, string>} attributes
 */
export function symbol(file, attributes) {
  const svg = document.createElementNS(SVG, "svg");
  const use = svg.appendChild(document.createElementNS(SVG, "use"));
  use.setAttribute("href", new URL(`../${file}`, import.meta.url).href);
  for (const [name, value] of Object.entries({ "aria-hidden": "true", ...attributes })) {
    svg.setAttribute(name, value);
  }
  return svg;
}

/** @param {string} name */
export function icon(name) {
  return symbol(`icons/sprite.svg#${name}`, { class: "icon" });
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
