// Telling friends of a win, and daring them to do better.

import { share } from "../dialogs.js";
import { element } from "../dom.js";
import { clockTime, dealTitle } from "../format.js";
import { _, gameNames, language, siteAddress, siteName } from "../page.js";
import { act } from "../server/api.js";

/** @param {Api.Win} win */
export function sharingButtons(win) {
  const { deal, game } = win.result;
  const shareWin = () => share(`${shareText(win)}\n${siteAddress}/play/${deal}`);
  const challenge = async () => {
    const naming = await import("../naming.js").catch(() => null); // offline, the request says so
    if (naming && !(await naming.askForName())) return;
    const { id } = await act("POST deals/{deal_id}/challenges", { deal_id: deal });
    const dare = _("Can you beat me at {game}?", { game: gameNames[game] });
    await share(`${dare}\n${siteAddress}/challenges/${id}`);
  };
  return [
    element("button", { click: shareWin }, _("Share")),
    element("button", { click: challenge }, _("Challenge a friend")),
  ];
}

/**
 * The server's text is asked for in English.
 * @param {Api.Win} win
 */
function shareText({ result, streak, share }) {
  if (language === "en") return share;
  const seconds = result.seconds ?? result.played_seconds;
  const figures = [
    _("{moves} moves (par {par})", { moves: result.move_count, par: result.par ?? "–" }),
    seconds !== null && clockTime(seconds),
    result.assisted && _("With help."),
    result.on_time && `${_("Streak")} ${streak.current}`,
  ];
  return `${siteName} · ${dealTitle(result)}\n${figures.filter(Boolean).join(" · ")}`;
}
