// Not a module, so that it runs before the first paint. A kept page knows no later choice of theme.

document.documentElement.dataset.theme = document.cookie.match(/\btheme=(light|dark)\b/)?.[1] ?? "";
