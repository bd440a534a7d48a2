// The celebration's dance. Cards stream from their piles into a turning wheel, which opens into
// petals, draws breath and bursts. For par, a second wheel turns the other way inside it.
// All of it is pure. Lengths are in radii of the wheel, from its hub; time runs from 0 to 1.

/** @typedef {{x: number, y: number, turn: number, scale: number}} Pose `turn` is in whole turns. */
/** @typedef {{radius: number, scale: number, way: 1 | -1, petals: number}} Wheel */
/** @typedef {{wheel: Wheel, share: number}} Seat `share` is how far round its wheel it is. */

export const BURST_AT = 0.84;

const LAST_LEAVES_AT = 0.28;
const FLIGHT = 0.15;
const BLOOM = { from: 0.38, to: 0.82, depth: 0.13, tilt: 0.09 };
const BREATH = { from: 0.76, depth: 0.16 };
const TURNS = 1.7;
const RADIANS = 2 * Math.PI;

/** @type {Wheel} */
const OUTER = { radius: 1, scale: 1, way: 1, petals: 6 };
/** @type {Wheel} */
const INNER = { radius: 0.55, scale: 0.6, way: -1, petals: 0 };
const INNER_SHARE = 0.4;

/**
 * A seat for each card, in the order in which they leave.
 * @param {number} count
 * @param {boolean} isGrand
 * @returns {Seat[]}
 */
export function seatsFor(count, isGrand) {
  const inner = isGrand ? Math.round(count * INNER_SHARE) : 0;
  /** @type {(wheel: Wheel, length: number) => Seat[]} */
  const round = (wheel, length) =>
    Array.from({ length }, (_, place) => ({ wheel, share: place / length }));
  const seats = [...round(OUTER, count - inner), ...round(INNER, inner)];
  return seats.sort((one, other) => one.share - other.share);
}

/**
 * @param {Pose} start Where the card lay.
 * @param {Seat} seat
 * @param {number} reach How far from the hub a card is out of sight.
 * @param {number} time
 * @returns {Pose}
 */
export function poseAt(start, seat, reach, time) {
  const leaves = seat.share * LAST_LEAVES_AT;
  const seated = onWheel(seat, reach, time);
  // It takes the short way round to the angle at which it will land.
  const turn = seated.turn - Math.round(onWheel(seat, reach, leaves + FLIGHT).turn);
  const flown = smooth(progress(time, leaves, leaves + FLIGHT));
  /** @type {(from: number, to: number) => number} */
  const mix = (from, to) => from + (to - from) * flown;
  return {
    x: mix(start.x, seated.x),
    y: mix(start.y, seated.y),
    turn: mix(start.turn, turn),
    scale: mix(start.scale, seated.scale),
  };
}

/**
 * @param {Seat} seat
 * @param {number} reach
 * @param {number} time
 * @returns {Pose}
 */
function onWheel({ wheel, share }, reach, time) {
  const spin = TURNS * (0.8 * (1 - (1 - time) ** 2.5) + 0.2 * time);
  const angle = wheel.way * (spin - share);
  const bloom = Math.sin(Math.PI * progress(time, BLOOM.from, BLOOM.to));
  const petal = wheel.petals && bloom * Math.cos(RADIANS * (wheel.petals * share + 2 * time));
  const breath = 1 - BREATH.depth * smooth(progress(time, BREATH.from, BURST_AT));
  const burst = progress(time, BURST_AT, 1) ** 1.5;
  const radius = wheel.radius * breath * (1 + BLOOM.depth * petal) + burst * reach;
  return {
    x: radius * Math.sin(RADIANS * angle),
    y: -radius * Math.cos(RADIANS * angle),
    turn: angle + wheel.way * (BLOOM.tilt * bloom + 0.6 * burst),
    scale: wheel.scale * (1 + BLOOM.depth * petal),
  };
}

/**
 * From 0 to 1, as time passes between two moments.
 * @param {number} time
 * @param {number} from
 * @param {number} to
 */
function progress(time, from, to) {
  return Math.min(1, Math.max(0, (time - from) / (to - from)));
}

/** @param {number} share */
function smooth(share) {
  return share * share * (3 - 2 * share);
}
