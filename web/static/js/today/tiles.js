// Puts a real deal on a tile, whose cards the server has already laid out.

/**
 * @param {Element} tile
 * @param {Record<string, (string | null)[]>} piles A deal's opening, with null for a card face down.
 */
export function showTable(tile, piles) {
  for (const card of tile.querySelectorAll(".face[data-pile]")) {
    const pile = piles[card.getAttribute("data-pile") ?? ""];
    card.setAttribute("data-face", pile[Number(card.getAttribute("data-depth"))] ?? "back");
  }
}
