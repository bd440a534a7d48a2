import { element } from "../dom.js";
import { _, language } from "../page.js";

/**
 * Nothing, for what is done in one go.
 * @param {number} progress
 * @param {number} goal
 */
export function progressBar(progress, goal) {
  if (goal === 1) return [];
  const values = {
    progress: progress.toLocaleString(language),
    goal: goal.toLocaleString(language),
  };
  return [
    element("progress", { value: progress, max: goal, "aria-hidden": "true" }),
    element("span", {}, _("{progress} of {goal}", values)),
  ];
}
