"""A winning line that was only ever saved gets its result, as of the moment that it was saved."""

from datetime import date, datetime
from typing import Any

from django.db import migrations
from django.db.models import Q

from accounts.zones import stored_zone
from deals.calendar import closes_at, deadline_in, opens_at
from games import engine
from games.catalog import GAMES

QUICKEST_MOVE = 0.2  # seconds
UNTIMED = 2**31 - 1


def count_saved_wins(apps: Any, schema_editor: Any) -> None:
    def rows(label: str) -> Any:
        return apps.get_model(label).objects.using(schema_editor.connection.alias)

    saved_wins = rows("results.Attempt").filter(percent=100)  # only a verified win makes 100
    for saved in saved_wins.select_related("player", "deal__daily").order_by("saved_at").iterator():
        daily = getattr(saved.deal, "daily", None)
        day = daily.date if daily else None
        if _store(rows("results.Result"), saved, day) and day:
            _recount_day(rows("results.Result"), rows("results.DayTotal"), saved.player, day)
            stale = {"stale_at": saved.saved_at}  # the background work recounts it
            rows("results.StreakEntry").update_or_create(
                stale, stale | {"current": 0, "best": 0}, player=saved.player
            )
        count = len(saved.moves.split())
        longer = rows("deals.Deal").filter(Q(par=None) | Q(par__gt=count), pk=saved.deal_id)
        longer.filter(difficulty="").update(waiting=True)
        longer.update(
            line=saved.moves, par=count, par_proven=False, winnable=True, par_by=saved.player
        )


def _store(results: Any, saved: Any, day: date | None) -> bool:
    """Whether the saved line gave its player anything that they did not have."""
    at, theirs = saved.saved_at, {"player": saved.player, "deal": saved.deal}
    count, is_open = len(saved.moves.split()), day is None or at < closes_at(day)
    credited = day if day and is_open and at < _deadline(saved.player, day, at) else None
    kept = results.filter(**theirs).first()
    is_better = kept is None or (
        is_open
        and (False, saved.assisted, count) < (not kept.ranked, kept.assisted, kept.move_count)
    )
    if not (is_better or (credited and not kept.credited_date)):
        return False
    result = kept or results.model(**theirs, created_at=at)
    if is_better:
        game = GAMES[saved.deal.game]
        opening = engine.deal(game, [game.deck.cards[code] for code in saved.deal.deck.split()])
        elapsed = (at - saved.started_at).total_seconds() if saved.started_at else 0
        result.moves, result.move_count, result.line_at = saved.moves, count, at
        result.score = engine.replay(game, opening, saved.moves).score
        result.seconds = round(elapsed) if count * QUICKEST_MOVE <= elapsed < UNTIMED else None
        result.assisted, result.ranked = saved.assisted, is_open
    result.credited_date = result.credited_date or credited
    result.created_at = min(result.created_at, at)
    result.save(using=results.db)
    return True


def _deadline(player: Any, day: date, at: datetime) -> datetime:
    """The latest among the zones that the player had held since the date opened."""
    names = []
    for past in player.past_zones.filter(left_at__gte=opens_at(day)).order_by("left_at"):
        names.append(past.name)
        if past.left_at >= at:
            break
    else:
        names.append(player.timezone)
    return max(deadline_in(stored_zone(name), day) for name in names)


def _recount_day(results: Any, totals: Any, player: Any, day: date) -> None:
    wins = list(results.filter(player=player, deal__daily__date=day, ranked=True, hidden=False))
    if not wins:
        return
    times = [win.seconds for win in wins]
    figures = {
        "wins": len(wins),
        "assisted": sum(win.assisted for win in wins),
        "move_count": sum(win.move_count for win in wins),
        "seconds": None if None in times else min(sum(times), UNTIMED - 1),
    }
    totals.update_or_create(figures, player=player, date=day)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_marks_and_mail"),
        ("deals", "0001_initial"),
        ("results", "0002_time_of_help"),
    ]

    operations = [migrations.RunPython(count_saved_wins, migrations.RunPython.noop)]
