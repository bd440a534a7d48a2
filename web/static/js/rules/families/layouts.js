// Tableaus whose places overlap: pyramids and peaks.

import { isEmpty } from "../table.js";

/**
 * @param {import("../game.js").GameData["parameters"]["covers"]} covers
 * @param {import("../table.js").Piles} piles
 * @param {string} name
 */
export function isCovered(covers, piles, name) {
  return name in covers && covers[name].some((cover) => !isEmpty(piles[cover]));
}
