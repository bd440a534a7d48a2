// A client that knows only the schema. It casts nothing, so a wrong type stops the compiler.

import createClient from "openapi-fetch";
import type { components, operations, paths } from "./schema.js";

declare const process: { argv: string[] };
type Shapes = components["schemas"];
type BoardAnswers = operations["get_leaderboard"]["responses"];

// @ts-expect-error
export const game: Shapes["Deal"]["game"] = "chess";
// @ts-expect-error
export const code: Shapes["Problem"]["code"] = "no_such_code";
// @ts-expect-error
export const slot: Shapes["Slot"]["kind"] = "table";
// @ts-expect-error
export const kind: Shapes["Achievement"]["kind"] = "luck";
export const tag: BoardAnswers[304]["headers"]["ETag"] & string = '"tag"';
export const wait: BoardAnswers["default"]["headers"]["Retry-After"] & number = 1;

function taken<Data>({ data, error }: { data?: Data; error?: Shapes["Problem"] }): Data {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const [baseUrl = "", slug = "", line = ""] = process.argv.slice(2);
const { token, player } = taken(await createClient<paths>({ baseUrl }).POST("/api/v1/players"));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

const deal = taken(await api.GET("/api/v1/daily")).deals.find(({ game }) => game === slug);
const params = { path: { deal_id: deal?.id ?? "" } };
const moves: string[] = [];
for (const move of line.split(" ")) {
  const table = taken(await api.POST("/api/v1/deals/{deal_id}/position", { params, body: { moves } }));
  moves.push(...table.legal_moves.filter((legal) => legal === move));
}
await api.PUT("/api/v1/deals/{deal_id}/progress", { params, body: { moves: moves.slice(0, 2) } });
const stale = await api.PUT("/api/v1/deals/{deal_id}/progress", { params, body: { moves: [] } });
const win = taken(await api.POST("/api/v1/deals/{deal_id}/results", { params, body: { moves } }));

const board = await api.GET("/api/v1/deals/{deal_id}/leaderboard", { params });
const header = { "If-None-Match": board.response.headers.get("ETag") ?? "" };
const again = await api.GET("/api/v1/deals/{deal_id}/leaderboard", { params: { ...params, header } });

const seeded = { params: { path: { slug } }, body: { seed: "typed" } };
console.log(
  JSON.stringify({
    streak: win.streak.current,
    stale: stale.error?.code === "stale_progress" && stale.error.version,
    leads: taken(board).results[0]?.player_id === player.id,
    again: again.response.status,
    seed: taken(await api.POST("/api/v1/games/{slug}/deals", seeded)).seed,
  }),
);
