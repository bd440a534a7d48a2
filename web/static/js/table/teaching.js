// Brings a lesson to the table of someone who needs one. Nobody else loads its code.

import { beginAgain, needsLesson } from "../device/lessons.js";
import { byId, onClick } from "../dom.js";
import { toast } from "../notices.js";
import { _ } from "../page.js";

/** @typedef {typeof import("../lessons/lesson.js").Lesson} LessonClass */

/**
 * It is fetched before the cards are dealt, so that they need not make way for it later.
 * @param {string} slug
 */
export async function lessonIfNeeded(slug) {
  return needsLesson(slug) ? loadLesson() : null;
}

/** @param {import("./sitting.js").Sitting} sitting */
export function offerLessonAgain(sitting) {
  byId("teach").hidden = false;
  onClick({
    teach: async () => {
      const Lesson = await loadLesson();
      if (!Lesson) return toast(_("The lesson did not load. Reload the page with a connection."));
      beginAgain(sitting.deal.game);
      sitting.lesson = new Lesson(sitting);
      sitting.lesson.interrupt();
    },
  });
}

/** Null if it cannot be had. A game goes on without it. */
async function loadLesson() {
  const loaded = await import("../lessons/lesson.js").catch(() => null);
  return loaded && (await loaded.isStyled) ? loaded.Lesson : null;
}
