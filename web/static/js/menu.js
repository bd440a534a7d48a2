// The menu opens and closes without a script. This closes it as one expects of a menu, too.

const menu = /** @type {HTMLDetailsElement} */ (document.querySelector(".menu"));

/** @param {Event} event */
function closeIfOutside({ target }) {
  if (target instanceof Element && !target.closest(".menu, #menu")) menu.open = false;
}

// Not `click`, which iOS does not send for a tap on plain text.
document.addEventListener("pointerdown", closeIfOutside);
document.addEventListener("focusin", closeIfOutside);
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !menu.open) return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
});
