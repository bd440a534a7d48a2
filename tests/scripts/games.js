// By slug: `games` as `GET games/{slug}` gives them, and `deals`, the numbered deals, each a
// `deck` and a winning `line`. node.py writes the file.

import { readFileSync } from "node:fs";

if (!process.env.GAME_DATA) throw new Error("Run this through pytest: pytest tests/scripts");

export const { games, deals } = JSON.parse(readFileSync(process.env.GAME_DATA, "utf8"));
