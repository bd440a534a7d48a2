// Reloads a page on which the solver is at work, unless the curator has begun to use it.

const EVERY_MS = 2000;

const reloading = setTimeout(() => location.reload(), EVERY_MS);
for (const use of ["input", "submit"]) {
  document.addEventListener(use, () => clearTimeout(reloading));
}
window.addEventListener("beforeunload", () => clearTimeout(reloading));
