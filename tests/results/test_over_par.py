"""The day's board and a club's week rank by moves over par."""

import pytest
from django.core.management import call_command

from accounts.models import Player
from deals.models import Deal
from results.models import DayTotal
from results.tasks import recount_over_par
from tests.clients import PASSWORD, answer, line_of, padded_line

pytestmark = pytest.mark.usefixtures("transactional_db", "hasty_solver")

WEDNESDAY = "2027-03-10"


def rows(page):
    return [(row["rank"], row["player"], row["over_par"]) for row in page["results"]]


class Pair:
    """Clubmates. `tidy` wins a long game in par, and `loose` a short game well over par."""

    def __init__(self, stranger):
        self.tidy, self.loose = stranger.named("tidy"), stranger.named("loose")
        self.club = answer(self.tidy.post("clubs", {"name": "Circolo"}), 201)
        self.loose.post("clubs/join", {"invite_code": self.club["invite_code"]})

    def play(self):
        long_game = self.tidy.win(game="two-balconies")["result"]
        deal = self.loose.daily()
        short_game = answer(self.loose.submit(deal), 201)["result"]
        assert short_game["move_count"] < long_game["move_count"]
        Deal.objects.filter(pk=deal["id"]).update(par=deal["par"] - 13)
        recount_over_par()

    def day(self, date="today"):
        return self.tidy.read(f"leaderboards/daily/{date}")

    def week(self, date=WEDNESDAY):
        return self.tidy.read(f"clubs/{self.club['id']}/standings?week={date}")


BY_PAR = [(1, "tidy", 0), (2, "loose", 13)]
BY_MOVES = [(1, "loose", 13), (2, "tidy", 0)]


@pytest.fixture
def pair(stranger):
    return Pair(stranger)


def test_par_in_a_long_game_outranks_a_loose_win_of_a_short_one(pair):
    pair.play()
    for page in pair.day(), pair.week():
        assert (rows(page), page["by_move_count"]) == (BY_PAR, False)


@pytest.fixture
def beatable(stranger):
    """A daily whose par is an idle pass through the stock longer than it need be."""
    deal = stranger.daily(game="seven-alleys")
    best, loose = line_of(deal), padded_line(deal, 1)
    Deal.objects.filter(pk=deal["id"]).update(line=" ".join(loose), par=len(loose))
    return deal, best, len(loose) - len(best)


def test_everyones_total_follows_a_par_that_is_beaten(pair, beatable):
    deal, best, saved = beatable
    pair.loose.win(), pair.loose.submit(deal)
    assert rows(pair.day()) == [(1, "loose", 0)]
    pair.tidy.win(), pair.tidy.submit(deal, best)
    assert rows(pair.day()) == rows(pair.week()) == [(1, "tidy", 0), (2, "loose", saved)]


def test_a_final_board_ignores_a_par_that_is_beaten_later(pair, beatable, clock):
    deal, best, _ = beatable
    pair.loose.submit(deal), pair.loose.daily()
    clock("2027-03-12 00:00")
    assert answer(pair.tidy.submit(deal, best), 201)["beat_solver"]
    pair.loose.win(WEDNESDAY)
    recount_over_par()
    assert rows(pair.day(WEDNESDAY)) == [(1, "loose", 0)]


def test_the_task_mends_a_total_that_is_off_either_way(pair):
    pair.play()
    DayTotal.objects.update(over_par=5)
    recount_over_par()
    assert rows(pair.day()) == BY_PAR


@pytest.mark.slow
def test_boards_that_were_final_before_the_upgrade_keep_their_order(pair, stranger, clock):
    last_week, final, still_open = WEDNESDAY, "2027-03-15", "2027-03-16"
    for date in last_week, final, still_open:
        clock(f"{date} 10:00")
        pair.play()
    clock("2027-03-17 10:00")
    call_command("migrate", "results", "0006", verbosity=0)
    call_command("migrate", verbosity=0)
    clock("2027-03-30 10:00")
    assert rows(pair.day(still_open)) == BY_PAR
    assert rows(pair.week(final)) == [(1, "tidy", 0), (2, "loose", 26)]
    for page in pair.day(final), pair.week(last_week):
        assert (rows(page), page["by_move_count"]) == (BY_MOVES, True)

    # A merge works the totals out again.
    Player.objects.filter(pk=pair.loose.id).update(username=None, username_key=None)
    stranger.named("heir")
    answer(pair.loose.post("tokens", {"username": "heir", "password": PASSWORD}), 201)
    assert rows(pair.day(final)) == [(1, "heir", 13), (2, "tidy", 0)]
