"""Winning lines that the first release stored as saved games, and never counted."""

import pytest
from django.core.management import call_command
from django.utils import timezone

from deals.models import Deal
from results.models import Attempt, Result
from tests.clients import answer, line_of, padded_line


@pytest.fixture
def deal(transactional_db, stranger, hasty_solver):
    return stranger.daily(game="seven-alleys")


def only_save(player, deal, extra=0, **facts):
    line = " ".join(padded_line(deal, extra))
    saved = {"moves": line, "percent": 100, "version": 1, "saved_at": timezone.now()} | facts
    Attempt.objects.update_or_create(saved, player_id=player.id, deal_id=deal["id"])


def upgrade():
    call_command("migrate", "results", "0002", verbosity=0)
    call_command("migrate", verbosity=0)


def stored(player):
    return Result.objects.filter(player=player.id).values().get() | {"id": 0, "player_id": 0}


@pytest.mark.parametrize(
    ("zones", "arrival", "on_time", "ranked"),
    [
        (["UTC", "UTC", "UTC"], "2027-03-11 11:59", True, True),
        (["UTC", "UTC", "UTC"], "2027-03-11 12:00", False, True),
        (["UTC", "UTC", "UTC"], "2027-03-12 00:00", False, False),
        (["America/Denver", "Asia/Tokyo", "UTC"], "2027-03-11 18:00", True, True),
        (["UTC", "America/Denver", "Asia/Tokyo"], "2027-03-11 18:00", True, True),
        (["UTC", "UTC", "America/Denver"], "2027-03-11 18:00", False, True),
    ],
)
def test_it_gets_the_result_that_sending_it_then_would_have_got(
    deal, stranger, clock, zones, arrival, on_time, ranked
):
    saver, sender = both = [stranger.sign_up(timezone=zones[0]) for _ in range(2)]
    for player in both:
        player.post(f"deals/{deal['id']}/start"), player.move_to(zones[1])
    clock(arrival)
    only_save(saver, deal), sender.submit(deal)
    clock("2027-03-12 00:30")
    for player in both:
        player.move_to(zones[2])
    upgrade()
    assert stored(saver) == stored(sender)
    assert (bool(stored(saver)["credited_date"]), stored(saver)["ranked"]) == (on_time, ranked)
    rows = stranger.read("leaderboards/daily/2027-03-10")["results"]
    assert [row["rank"] for row in rows] == [1, 1] * ranked
    assert [row["current"] for row in stranger.read("leaderboards/streaks")["results"]] == (
        [1, 1] * on_time
    )


def test_a_win_that_was_sent_again_too_late_gets_its_date_back(deal, player, clock):
    only_save(player, deal)
    clock("2027-03-13 09:00")
    assert not answer(player.submit(deal), 201)["result"]["on_time"]
    upgrade()
    assert player.streak()[1] == 1
    assert player.read(f"deals/{deal['id']}/leaderboard")["me"]["rank"] == 1


def test_a_result_that_ranks_as_well_is_left_alone(deal, player, clock):
    player.play(deal, extra=1)
    before = stored(player)
    for facts in [{"extra": 1}, {"extra": 2}, {"assisted": True}]:
        clock("2027-03-10 13:59")
        only_save(player, deal, **facts)
        upgrade()
        assert stored(player) == before


def test_a_line_under_par_becomes_par_and_an_unfinished_game_stays_so(deal, player, stranger):
    line = line_of(deal)
    only_save(player, deal)
    stranger.sign_up().put(f"deals/{deal['id']}/progress", {"moves": line[:-1]})
    Deal.objects.update(par=999)
    upgrade()
    assert Deal.objects.values_list("par", "par_by").get(pk=deal["id"]) == (len(line), player.id)
    assert Result.objects.get().player_id == player.id


def test_games_that_were_won_are_settled_and_the_others_stay_listed(deal, player):
    unfinished = player.daily(game="marina-golf")
    for one in (deal, unfinished):
        player.put(f"deals/{one['id']}/progress", {"moves": "draw"})
    player.submit(deal)
    settled = Attempt.objects.filter(settled=True).values_list("deal", flat=True)
    assert settled.get() == deal["id"]
    upgrade()
    assert settled.get() == deal["id"]
    assert [game["deal"] for game in player.read("me/progress")["results"]] == [unfinished["id"]]
