"""What playing a race's deal does to the race. Both run under the player's lock."""

from contextlib import suppress
from datetime import datetime

from django.db.models import Q
from django.dispatch import receiver

from common.refusals import Refusal
from contests.models import Race, Racer
from contests.race_field import LONGEST_IDLE, NOTED_EVERY, end_race, locked_field
from deals.models import Deal
from results.models import Attempt, Result
from results.signals import played_in_race, won_in_race


@receiver(played_in_race)
def note_presence(attempt: Attempt, deal: Deal, now: datetime, **_: object) -> None:
    """Whoever plays is there, even if they had left, and keeps the race from running out."""
    unnoted = Q(left=True) | Q(seen_at__lte=now - NOTED_EVERY)
    seat = Racer.objects.filter(unnoted, race=attempt.race, player=attempt.player_id)
    seat.update(left=False, seen_at=now)
    if deal.raced_until and now < deal.raced_until < now + LONGEST_IDLE / 2:
        with locked_field(attempt.race) as field:
            if not field.race.ending:
                Deal.objects.filter(pk=deal.pk).update(raced_until=now + LONGEST_IDLE)


@receiver(won_in_race)
def give_place(attempt: Attempt, win: Result, **_: object) -> None:
    """Wins take turns at the race's lock, which decides the winner and the order at one stroke."""
    note_presence(attempt, win.deal, win.created_at)
    with suppress(Refusal), locked_field(attempt.race) as field:  # a lost race costs no win
        race, seat = field.race, field.seat_of(win.player)
        if seat.place or race.ending == Race.Ending.DESERTED:
            return
        race.finishers += 1
        race.save(update_fields=["finishers"])
        Racer.objects.filter(pk=seat.pk).update(
            place=race.finishers,
            finished_at=field.now,
            moves=win.moves,
            move_count=win.move_count,
            assisted=win.assisted,
        )
        if not race.ending:
            end_race(race, Race.Ending.FINISHED, win.player)
