"""What a player can paste to friends. It names no card and no move."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from common.identity import site_identity
from games.language import name_of
from results.days import DayGame, DayInFull
from results.models import Result
from results.streaks import Streak
from results.weeks import Week

AT_PAR, OVER_PAR, WITH_HELP, UNWON = "🟩", "🟨", "🟦", "⬜"
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_ROWS = 10


def share_text(result: Result, streak: Streak) -> str:
    deal = result.deal
    which = deal.date or (deal.number and _("no. {number}").format(number=deal.number))
    title = " · ".join(
        [site_identity().name, name_of(deal.rules), *([str(which)] if which else [])]
    )
    figures = [_moves(result.move_count) + (f" (par {deal.par})" if deal.par else "")]
    seconds = result.played_seconds if result.seconds is None else result.seconds
    if seconds is not None:
        figures.append("{}:{:02}".format(*divmod(seconds, 60)))
    if result.assisted:
        figures.append(_("with help"))
    if result.on_time and streak.current:
        figures.append(
            ngettext("{days}-day streak", "{days}-day streak", streak.current).format(
                days=streak.current
            )
        )
    return f"{title}\n{' · '.join(figures)}"


def day_text(day: DayInFull, site: str) -> str:
    """The site writes the same, in web/static/js/sharing-day.js."""
    crown = " 👑" if day.crown else ""
    lines = [
        f"{site_identity().name} · {day.date} · {day.won}/{len(day.games)}{crown}",
        "".join(map(_square, day.games)),
    ]
    if day.streak:
        in_a_row = ngettext("{days} day in a row", "{days} days in a row", day.streak)
        lines.append(f"🔥 {in_a_row.format(days=day.streak)}")
    return "\n".join([*lines, site])


def week_text(club_name: str, week: Week, site: str) -> str:
    """The site writes the same, in web/static/js/clubs/sharing.js."""
    lines = [f"{site_identity().name} · {club_name} · {week.monday} – {week.sunday}"]
    for place, row in enumerate(week.rows):
        _days, wins, helped, move_count, over_par = row.entry.figures
        if not wins or (place >= MOST_ROWS and not row.you):
            continue
        parts = [
            f"{MEDALS.get(row.rank, f'{row.rank}.')} {row.entry.name}",
            ngettext("{count} win", "{count} wins", wins).format(count=wins),
            _("{count} with help").format(count=helped) if helped else "",
            _moves(move_count) if week.by_move_count else f"+{over_par}" if over_par else "par",
        ]
        lines.append(" · ".join(filter(None, parts)))
    return "\n".join([*lines, site])


def _moves(count: int) -> str:
    return _("{count} moves").format(count=count)


def _square(game: DayGame) -> str:
    if game.move_count is None:
        return UNWON
    if game.assisted:
        return WITH_HELP
    return OVER_PAR if game.par and game.move_count > game.par else AT_PAR
