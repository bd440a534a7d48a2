// Deals a fresh game's cards from the stock. Only their pictures fly: each card is in its place
// from the start, so a tap there counts.

import { STOCK } from "../rules/table.js";

const DEALING_MS = 650;
const FLIGHT_MS = 320;

/** @param {import("../table/board.js").Board} board */
export function dealIn(board) {
  const { geometry, piles } = board;
  const dealer = board.cardsOn(STOCK).length
    ? geometry.corner(board.slotOf(STOCK))
    : { x: (geometry.width - geometry.cardWidth) / 2, y: geometry.height };
  const cards = board.slots
    .filter(({ id }) => id !== STOCK)
    .flatMap((slot) =>
      geometry.places(slot, piles[slot.id]).map((place, depth) => ({
        picture: board.cardsOn(slot.id)[depth].element.firstElementChild,
        place,
        row: slot.kind === "tableau" ? depth : Number.MAX_SAFE_INTEGER,
      })),
    )
    .sort((one, other) => one.row - other.row);
  const flights = cards.map(({ picture, place }, turn) => {
    const away = `translate(${dealer.x - place.x}px, ${dealer.y - place.y}px)`;
    const frames = [
      { transform: `${away} rotate(-14deg)`, opacity: 0 },
      { opacity: 1, offset: 0.1 },
      { transform: "none", opacity: 1 },
    ];
    const delay = (DEALING_MS * turn) / cards.length;
    const easing = "cubic-bezier(0.2, 0.6, 0.3, 1)";
    return picture?.animate(frames, { delay, duration: FLIGHT_MS, easing, fill: "backwards" });
  });
  const land = () => {
    for (const flight of flights) flight?.cancel();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, land, { once: true });
}
