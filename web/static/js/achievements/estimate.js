// How far the wins on this device have taken an achievement since the server was asked. That saves
// asking after every win. Only the server says that one is earned.

/**
 * @param {Api.Achievement} achievement One that is not earned.
 * @param {import("./kept.js").NewWin[]} wins
 * @param {Api.Streaks} streaks
 */
export function estimate({ kind, progress, games }, wins, streaks) {
  if (kind === "streak") return streaks.current;
  const firsts = wins.filter((win) => win.isFirst);
  if (games) {
    return progress + games.filter((slug) => firsts.some((win) => win.game === slug)).length;
  }
  const unaided = wins.filter((win) => !win.assisted);
  /** @type {Partial<Record<Api.AchievementKind, unknown[]>>} */
  const counted = {
    wins: firsts,
    crowns: streaks.calendar.filter(
      (day) => day.crown && firsts.some((win) => win.date === day.date),
    ),
    par: unaided.filter((win) => win.move_count === win.par),
    under_par: unaided.filter((win) => win.beatSolver),
    hard: unaided.filter((win) => win.isFirst && win.isHard),
    numbered: firsts.filter((win) => win.number),
    archive: firsts.filter((win) => win.date && !win.on_time),
  };
  return progress + (counted[kind]?.length ?? 0);
}
