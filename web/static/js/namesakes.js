// Two players may choose one display name. Where they meet, each gets the start of their id.

/**
 * @param {[id: string | null, name: string][]} players All who are shown together.
 * @returns {(id: string | null, name: string) => string} What to call one of them.
 */
export function tellApart(players) {
  /** @type {Map<string, Set<string | null>>} */
  const bearers = new Map();
  for (const [id, name] of players) {
    bearers.set(plain(name), (bearers.get(plain(name)) ?? new Set()).add(id));
  }
  return (id, name) =>
    id && (bearers.get(plain(name))?.size ?? 0) > 1 ? `${name} #${id.slice(0, 4)}` : name;
}

/**
 * @template {{player_id: string | null, player: string}} Row
 * @param {Row[]} rows All who are shown together.
 * @returns {Row[]}
 */
export function toldApart(rows) {
  const nameOf = tellApart(rows.map((row) => [row.player_id, row.player]));
  return rows.map((row) => ({ ...row, player: nameOf(row.player_id, row.player) }));
}

/** @param {string} name */
function plain(name) {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
}
