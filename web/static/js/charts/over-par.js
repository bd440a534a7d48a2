// Moves over par: a bar for each game, and a line through time. Both are lists to a screen reader.

import { byId, element, fillWith, svgElement } from "../dom.js";
import { dateText } from "../format.js";
import { _, gameNames, language, ngettext } from "../page.js";
import { muted } from "../widgets.js";

const tenths = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
/** @type {Intl.DateTimeFormatOptions} */
const SHORT_DATE = { dateStyle: "medium", timeZone: "UTC" };

/** @param {number} moves */
export function meanText(moves) {
  const text = tenths.format(moves);
  return text === "0" ? _("Par") : `+${text}`;
}

/** @param {Api.Stats["games"]} games */
export function showBars(games) {
  const means = Object.entries(games)
    .flatMap(([slug, { mean_over_par: mean }]) => (mean === null ? [] : { slug, mean }))
    .sort((one, other) => one.mean - other.mean);
  const most = Math.max(1, ...means.map(({ mean }) => mean));
  const bars = means.map(({ slug, mean }) => {
    const bar = element("span", { class: "bar" }, meanText(mean));
    bar.style.setProperty("--share", String(mean / most));
    return element("li", {}, element("span", {}, gameNames[slug]), " ", bar);
  });
  fillWith(byId("bars"), ...bars);
}

/** @param {Api.Stats} stats */
export function showTrends({ trend, games }) {
  const choice = byId("trend-game", HTMLSelectElement);
  const won = Object.keys(games).filter((slug) => games[slug].trend.length);
  choice.append(...won.map((slug) => element("option", { value: slug }, gameNames[slug])));
  choice.hidden = won.length < 2;
  choice.addEventListener("change", () => showTrend(games[choice.value]?.trend ?? trend));
  showTrend(trend);
}

/** @param {Api.Period[]} periods At least one. */
function showTrend(periods) {
  const [first, last] = [periods[0], periods[periods.length - 1]];
  const [start, end] = [Date.parse(first.last_date), Date.parse(last.last_date)];
  const top = 2 * Math.ceil(Math.max(1, ...periods.map((period) => period.mean_over_par)) / 2);
  const points = periods.map((period) => ({
    period,
    x: end === start ? 50 : (100 * (Date.parse(period.last_date) - start)) / (end - start),
    y: 100 - (100 * period.mean_over_par) / top,
  }));
  const line = fillWith(
    svgElement("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }),
    svgElement("path", { d: `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}` }),
  );
  line.setAttribute("aria-hidden", "true");
  const ends = first === last ? [last.last_date] : [first.first_date, last.last_date];
  fillWith(
    byId("trend"),
    axis("moves", [top, top / 2, 0].map(meanText)),
    element("div", { class: "plot" }, line, element("ol", {}, ...points.map(dot))),
    axis(
      "dates",
      ends.map((date) => dateText(date, SHORT_DATE)),
    ),
    first === last && muted(_("Win on another day, and a line will join the dots."), "p"),
  );
}

/**
 * @param {string} name
 * @param {string[]} labels
 */
function axis(name, labels) {
  const ticks = labels.map((label) => element("span", {}, label));
  return element("div", { class: `axis ${name}`, "aria-hidden": "true" }, ...ticks);
}

/** @param {{period: Api.Period, x: number, y: number}} point */
function dot({ period, x, y }) {
  const [first, last] = [new Date(period.first_date), new Date(period.last_date)];
  const dates = new Intl.DateTimeFormat(language, SHORT_DATE).formatRange(first, last);
  const wins = ngettext("{count} win", "{count} wins", period.wins);
  const label = `${dates}: ${meanText(period.mean_over_par)} (${wins})`;
  const item = element("li", { title: label }, element("span", { class: "unseen" }, label));
  Object.assign(item.style, { left: `${x}%`, top: `${y}%` });
  return item;
}
