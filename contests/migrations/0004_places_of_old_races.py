"""Until now a race's finishers were read from their results, and a saved game knew of no race."""

from typing import Any

from django.db import migrations


def record_places(apps: Any, _: Any) -> None:
    attempts = apps.get_model("results", "Attempt").objects
    results = apps.get_model("results", "Result").objects
    for race in apps.get_model("contests", "Race").objects.exclude(deal=None).iterator():
        theirs = {"deal": race.deal_id, "player__in": race.racers.values("player")}
        attempts.filter(**theirs).update(race=race.id)
        wins = list(results.filter(**theirs).order_by("created_at"))
        if wins and not race.ending:
            race.ending, race.winner_id = "finished", wins[0].player_id
            apps.get_model("deals", "Deal").objects.filter(pk=race.deal_id).update(raced_until=None)
        if race.ending == "finished":
            race.finishers = 1  # the winner's place, even if they have deleted their account
            for win in wins:
                is_winner = win.player_id == race.winner_id
                race.finishers += not is_winner
                race.racers.filter(player=win.player_id).update(
                    place=1 if is_winner else race.finishers,
                    finished_at=win.created_at,
                    moves=win.moves,
                    move_count=win.move_count,
                    assisted=win.assisted,
                )
        race.fair = race.deal.fair
        race.save()


class Migration(migrations.Migration):
    dependencies = [("contests", "0003_places"), ("results", "0009_attempts_race")]

    operations = [migrations.RunPython(record_places, migrations.RunPython.noop)]
