// Reads a page's catalog and some problem documents, and writes what a player is told of each.

import { readFileSync } from "node:fs";

const { catalog, problems } = JSON.parse(readFileSync(0, "utf8"));
const pageData = { textContent: JSON.stringify({ catalog }) };
const document = { getElementById: () => pageData, documentElement: { dataset: {} } };
Object.assign(globalThis, { document });

const { Problem } = await import("../../web/static/js/server/problems.js");
console.log(JSON.stringify(problems.map((problem) => new Problem(problem).message)));
