// Puts the chosen look on <html>, where the styles find it. Not a module, so that it runs before
// the first paint: a kept page knows no later choice.

{
  const cookieTheme = document.cookie.match(/\btheme=(light|dark)\b/)?.[1] ?? "";

  /** @param {Partial<import("./device/preferences.js").Preferences>} chosen */
  const show = (chosen) =>
    Object.assign(document.documentElement.dataset, {
      theme: chosen.theme ?? cookieTheme,
      suits: chosen.fourColours ? "four" : "",
      indexes: chosen.largeIndexes ? "large" : "",
      hand: chosen.leftHanded ? "left" : "",
      back: chosen.back ?? "",
      felt: chosen.felt ?? "",
    });

  try {
    const { base = "" } = document.documentElement.dataset;
    show(JSON.parse(localStorage.getItem(`pazienza${base}:preferences`) ?? "{}"));
  } catch {
    show({}); // the browser refuses its storage
  }
  addEventListener("preferences", (event) => show(/** @type {CustomEvent} */ (event).detail));
}
