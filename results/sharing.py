"""What a player can paste to friends. It names no card and no move."""

from results.models import Result
from results.streaks import Streak


def share_text(result: Result, streak: Streak) -> str:
    deal = result.deal
    which = deal.date or (deal.number and f"no. {deal.number}")
    title = " · ".join(["Pazienza", deal.rules.name, *([str(which)] if which else [])])
    figures = [f"{result.move_count} moves" + (f" (par {deal.par})" if deal.par else "")]
    seconds = result.played_seconds if result.seconds is None else result.seconds
    if seconds is not None:
        figures.append("{}:{:02}".format(*divmod(seconds, 60)))
    if result.assisted:
        figures.append("with help")
    if result.on_time and streak.current:
        figures.append(f"{streak.current}-day streak")
    return f"{title}\n{' · '.join(figures)}"
