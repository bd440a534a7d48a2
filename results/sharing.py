"""What a player can paste to friends. It names no card and no move."""

from results.days import DayGame, DayInFull
from results.models import Result
from results.streaks import Streak
from results.weeks import Week

AT_PAR, OVER_PAR, WITH_HELP, UNWON = "🟩", "🟨", "🟦", "⬜"
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_ROWS = 10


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


def day_text(day: DayInFull, site: str) -> str:
    """The site writes the same in the player's language, in web/static/js/sharing-day.js."""
    lines = [
        f"Pazienza · {day.date} · {day.won}/{len(day.games)}{' 👑' if day.crown else ''}",
        "".join(map(_square, day.games)),
    ]
    if day.streak:
        lines.append(f"🔥 {day.streak} {'day' if day.streak == 1 else 'days'} in a row")
    return "\n".join([*lines, site])


def week_text(club_name: str, week: Week, site: str) -> str:
    """The site writes the same in the player's language, in web/static/js/clubs/sharing.js."""
    lines = [f"Pazienza · {club_name} · {week.monday} – {week.sunday}"]
    for place, row in enumerate(week.rows):
        _, wins, helped, move_count, over_par = row.entry.figures
        if not wins or (place >= MOST_ROWS and not row.you):
            continue
        parts = [
            f"{MEDALS.get(row.rank, f'{row.rank}.')} {row.entry.name}",
            f"{wins} {'win' if wins == 1 else 'wins'}",
            f"{helped} with help" if helped else "",
            f"{move_count} moves" if week.by_move_count else f"+{over_par}" if over_par else "par",
        ]
        lines.append(" · ".join(filter(None, parts)))
    return "\n".join([*lines, site])


def _square(game: DayGame) -> str:
    if game.move_count is None:
        return UNWON
    if game.assisted:
        return WITH_HELP
    return OVER_PAR if game.par and game.move_count > game.par else AT_PAR
