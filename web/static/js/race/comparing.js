// Which of a race's games to lay side by side, and what they have in common. No DOM.

/**
 * The best placed, and among them always the player's own.
 * @template {{you: boolean}} Game
 * @param {Game[]} games In the order of their places.
 * @param {number} room For how many.
 */
export function firstShown(games, room) {
  const own = games.slice(room).find(({ you }) => you);
  return own ? [...games.slice(0, room - 1), own] : games.slice(0, room);
}

/**
 * How many opening moves are the same in all of them.
 * @param {string[][]} lines
 */
export function sharedOpening([first, ...others]) {
  const parting = first.findIndex((move, index) => others.some((line) => line[index] !== move));
  return parting < 0 ? first.length : parting;
}
