"""Whatever happens to a player, the checkpoint gives what a count of all their results gives."""

from datetime import date, timedelta

import pytest
from django.contrib import admin
from django.db import OperationalError, transaction
from django.utils import timezone
from hypothesis import example, given, settings
from hypothesis import strategies as st

from accounts.merging import log_in_bringing
from accounts.models import Player
from deals.calendar import DAY, dates_from, open_dates, today
from games.catalog import DAILY_GAMES
from results.deadlines import running_deadlines
from results.models import Checkpoint, Pardon, Result, StreakEntry
from results.totals import recount_stale_streaks
from results.wins import Wins
from tests.clients import Caller
from tests.results.counting import count
from tests.results.dailies import daily, win

SLUGS = [game.slug for game in DAILY_GAMES[:3]]
TODAY = date(2027, 3, 10)


def with_a_past(*games):
    """A player as an earlier release left them: results, and no checkpoint."""
    caller = Caller().sign_up()
    for slug, marks in zip(SLUGS, games, strict=False):
        for day in (TODAY - age * DAY for age, mark in enumerate(marks, start=2) if mark == "W"):
            won = {"move_count": 1, "assisted": False, "credited_date": day}
            Result.objects.create(player_id=caller.id, deal=daily(day, slug), **won)
    return caller


def from_scratch(caller):
    player, now = Player.objects.get(pk=caller.id), timezone.now()
    on_time = Result.objects.filter(player=player).exclude(credited_date=None)
    wins = set(on_time.values_list("credited_date", "deal__game"))
    known = [today(player.zone, now), *(day for day, _ in wins)]
    days, due = dates_from(min(known), max(known)), running_deadlines(player, now)
    pardons = [one for one in Pardon.objects.all() if one.player_id in (None, player.id)]

    def state(day, slugs):
        if any((day, slug) in wins for slug in slugs):
            return "won"
        is_pardoned = any(one.first_date <= day <= one.last_date for one in pardons)
        return "due" if day in due else "pardoned" if is_pardoned else "missed"

    def figures(numbers):
        return dict(zip(("current", "best", "freezes"), numbers, strict=False))

    streak, states = count(state(day, SLUGS) for day in days)
    games = {
        game.slug: figures(count((state(day, [game.slug]) for day in days), 0)[0][:2])
        for game in DAILY_GAMES
    }
    calendar = [
        {"date": str(day), "state": state, "games": sorted(s for d, s in wins if d == day)}
        | {"crown": False}
        for day, state in zip(days, states, strict=True)
    ]
    return figures(streak) | {"games": games, "calendar": calendar}


def check(caller):
    expected, answered = from_scratch(caller), caller.read("me/streaks")
    assert {name: answered[name] for name in expected} == expected
    assert caller.read("me/streaks?days=9")["calendar"] == expected["calendar"][-9:]


class Life:
    """What can happen to a player. Each event takes a number, to choose by."""

    def __init__(self, clock, account, guest):
        self.clock, self.account, self.guest = clock, account, guest

    def win(self, number):
        days = [TODAY - 5 * DAY, *open_dates(timezone.now())]
        win(self.account, days[number % len(days)], SLUGS[number // 4 % 3])

    def wait(self, number):
        self.clock(timezone.now().replace(tzinfo=None) + timedelta(hours=2 * number))

    def play_on(self, number):
        self.wait(12), self.win(4 * number + 2)

    def background_work(self, _):
        recount_stale_streaks(timezone.now(), most=9)

    def move(self, number):
        self.account.move_to(["Pacific/Kiritimati", "Etc/GMT+12", "Europe/Rome"][number % 3])

    def pardon(self, number):
        first, whose = (
            TODAY + (8 - number) * DAY,
            [None, self.account.id, self.guest and self.guest.id],
        )
        dates = {"first_date": first, "last_date": first + number % 5 * DAY}
        Pardon.objects.create(player_id=whose[number % 3], **dates)

    def delete_a_pardon(self, _):
        Pardon.objects.filter(pk__in=Pardon.objects.order_by("pk")[:1]).delete()

    def delete_a_result(self, number):
        if results := list(Result.objects.filter(player=self.account.id).order_by("deal__daily")):
            admin.site.get_model_admin(Result).delete_model(None, results[number % len(results)])

    def merge(self, _):
        if self.guest:
            Player.objects.filter(pk=self.account.id).update(username="nonna")
            both = (Player.objects.get(pk=one.id) for one in (self.guest, self.account))
            log_in_bringing(*both, "", timezone.now())
            self.guest = None

    def lose_the_checkpoint(self, _):
        Checkpoint.objects.all().delete()


EVENTS = [name for name in vars(Life) if not name.startswith("_")]
pasts = st.lists(
    st.lists(st.sampled_from(["W", ".", "W" * 7]), max_size=6).map("".join), max_size=2
)


@settings(max_examples=25)
@example(["WW.W"], ["..W.W"], [("merge", 0)])
@example(["WWWW"], [], [("delete_a_result", 1), ("pardon", 12), ("delete_a_pardon", 0)])
@given(
    pasts,
    pasts,
    st.lists(st.tuples(st.sampled_from(EVENTS), st.integers(0, 40)), min_size=8, max_size=16),
)
def test_any_life_gives_the_answers_of_a_count_from_scratch(db, clock, past, guests_past, events):
    clock(f"{TODAY} 14:00")
    with transaction.atomic():
        life = Life(clock, with_a_past(*past), with_a_past(*guests_past))
        for name, number in [("win", 1), *events]:
            getattr(life, name)(number)
            check(life.account)
        transaction.set_rollback(True)


def results_read(caller):
    return len(Wins(Player.objects.get(pk=caller.id), timezone.now()).recent)


def test_a_win_moves_the_checkpoint_so_that_only_open_dates_are_read(stranger, clock):
    veteran = with_a_past("W" * 20)
    assert results_read(veteran) == 20
    for day in dates_from(TODAY - DAY, TODAY + 3 * DAY):
        clock(f"{day} 14:00")
        streak = win(veteran, day).streak
    assert (streak.current, results_read(veteran)) == (25, 2)


def test_a_veteran_who_only_looks_gets_a_checkpoint_too(stranger):
    veteran = with_a_past("W" * 30, "W" * 30)
    check(veteran)
    assert results_read(veteran) == 0


def test_and_is_answered_if_it_cannot_be_written(stranger, monkeypatch):
    def full(*_):
        raise OperationalError("database or disk is full")

    veteran = with_a_past("W" * 30, "W" * 30)
    monkeypatch.setattr("results.wins.store", full)
    check(veteran)
    assert results_read(veteran) == 60


@pytest.mark.parametrize("past", ["", "WW"])
def test_a_win_that_is_overtaken_by_the_close_of_its_date_counts(stranger, clock, past):
    player = with_a_past(past)
    win(player, TODAY)
    clock("2027-03-11 11:59:59")
    in_time = timezone.now()
    clock("2027-03-12 00:00")
    win(player, TODAY + DAY)
    assert Checkpoint.objects.get().last_date == TODAY
    assert win(player, TODAY, SLUGS[1], now=in_time).result.on_time
    check(player)
    assert StreakEntry.objects.get().current == 2
