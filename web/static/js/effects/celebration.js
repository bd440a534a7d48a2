// Puts the pinwheel on the screen, with copies of the table's cards. All its motion is worked out
// beforehand and handed to the browser. It is a dialog, so a tap that skips it does nothing else.

import { element } from "../dom.js";
import { _ } from "../page.js";
import { picture } from "../table/cards.js";
import { BURST_AT, poseAt, seatsFor } from "./pinwheel.js";

/** @import {Board} from "../table/board.js" */
/** @import {Pose} from "./pinwheel.js" */

const DURATION_MS = 4200;
const KEYFRAMES = 80;
const MOST_CARDS = 52;
const RADIUS = 0.34; // of the screen's shorter side
const CARD_WIDTH = 0.36; // of the radius
const SPARKS = { count: 16, flightMs: 900 };

/** Where and when sparks fly, in the pinwheel's units. */
const FINALE = [{ x: 0, y: 0, at: BURST_AT - 0.04, spread: 1.6 }];
const FIREWORKS = [
  { x: -0.95, y: -1.15, at: 0.36, spread: 0.6 },
  { x: 1, y: 1.1, at: 0.47, spread: 0.6 },
  { x: 1, y: -1.1, at: 0.58, spread: 0.7 },
  { x: -0.95, y: 1.15, at: 0.68, spread: 0.6 },
];

/**
 * It ends by itself, or at any tap or key.
 * @param {Board} board
 * @param {boolean} isGrand For par or better.
 */
export async function celebrate(board, isGrand) {
  const radius = RADIUS * Math.min(innerWidth, innerHeight);
  const hub = element("div", { class: "hub", "aria-hidden": "true" });
  const close = () => stage.close();
  /** @type {HTMLDialogElement} */
  const stage = element(
    "dialog",
    { class: "celebration", "aria-label": _("You won!"), click: close },
    hub,
    element("button", {}, _("Skip")),
  );
  stage.style.setProperty("--wheel", `${radius}px`);
  stage.style.setProperty("--card-width", `${CARD_WIDTH * radius}px`);
  stage.addEventListener("keydown", (event) => {
    event.stopPropagation(); // once this has closed, the table would take U for an undo
    if (event.key === "Escape") event.preventDefault(); // or it would close the panel too
    if (!event.repeat) close();
  });
  document.body.append(stage);
  stage.showModal();

  if (isGrand) reveal(hub.appendChild(element("div", { class: "sun" })), "rotate(100deg)");
  dance(hub, board, radius, isGrand);
  for (const burst of isGrand ? [...FIREWORKS, ...FINALE] : FINALE) sparkle(hub, radius, burst);
  reveal(hub.appendChild(element("p", {}, _("You won!"))), "scale(1.1)").onfinish = close;

  board.element.classList.add("lent");
  await new Promise((resolve) => stage.addEventListener("close", resolve));
  board.element.classList.remove("lent");
  stage.remove();
}

/**
 * @param {HTMLElement} hub
 * @param {Board} board
 * @param {number} radius In pixels.
 * @param {boolean} isGrand
 */
function dance(hub, board, radius, isGrand) {
  const cards = cardsOf(board, radius);
  const seats = seatsFor(cards.length, isGrand).reverse(); // the top of a pile leaves first
  const reach = Math.hypot(innerWidth, innerHeight) / 2 / radius;
  for (const [place, { face, start }] of cards.entries()) {
    const frames = Array.from({ length: KEYFRAMES + 1 }, (_none, frame) => {
      const { x, y, turn, scale } = poseAt(start, seats[place], reach, frame / KEYFRAMES);
      const transform = `translate(${x * radius}px, ${y * radius}px) rotate(${turn}turn) scale(${scale})`;
      return { transform };
    });
    const card = hub.appendChild(element("div", { class: "dancer" }, picture(board.deck, face)));
    card.animate(frames, { duration: DURATION_MS, fill: "both" });
  }
}

/**
 * The cards as they lie, each pile from the bottom. Of two decks, every other card is enough.
 * @param {Board} board
 * @param {number} radius
 * @returns {{face: string, start: Pose}[]}
 */
function cardsOf({ element: felt, geometry, piles, slots }, radius) {
  const { left, top } = felt.getBoundingClientRect();
  const { cardWidth, cardHeight } = geometry;
  const cards = slots.flatMap((slot) =>
    geometry.places(slot, piles[slot.id]).map(({ x, y }, depth) => ({
      face: piles[slot.id][depth] ?? "back",
      fromTop: piles[slot.id].length - 1 - depth,
      start: {
        x: (left + x + (cardWidth - innerWidth) / 2) / radius,
        y: (top + y + (cardHeight - innerHeight) / 2) / radius,
        turn: 0,
        scale: cardWidth / (CARD_WIDTH * radius),
      },
    })),
  );
  const step = Math.ceil(cards.length / MOST_CARDS);
  return cards.filter(({ fromTop }) => fromTop % step === 0);
}

/**
 * Something that grows in the middle as the wheel forms, and fades as it bursts.
 * @param {HTMLElement} what
 * @param {string} transform That which it ends with.
 */
function reveal(what, transform) {
  const frames = [
    { opacity: 0, transform: "scale(0.4)" },
    { opacity: 0, transform: "scale(0.4)", offset: 0.18, easing: "ease-out" },
    { opacity: 1, transform: "scale(1)", offset: 0.34 },
    { opacity: 1, offset: 0.92 },
    { opacity: 0, transform },
  ];
  return what.animate(frames, { duration: DURATION_MS, fill: "both" });
}

/**
 * @param {HTMLElement} hub
 * @param {number} radius
 * @param {{x: number, y: number, at: number, spread: number}} burst
 */
function sparkle(hub, radius, { x, y, at, spread }) {
  for (let place = 0; place < SPARKS.count; place++) {
    const aim = `translate(${x * radius}px, ${y * radius}px) rotate(${place / SPARKS.count}turn)`;
    const distance = spread * radius * (place % 2 ? 1 : 0.62);
    const frames = [
      { opacity: 1, transform: `${aim} translateY(0) scale(0.3)` },
      { opacity: 1, offset: 0.8 },
      { opacity: 0, transform: `${aim} translateY(${distance}px) scale(1)` },
    ];
    const timing = { delay: at * DURATION_MS, duration: SPARKS.flightMs, easing: "ease-out" };
    hub.appendChild(element("div", { class: "spark" })).animate(frames, timing);
  }
}
