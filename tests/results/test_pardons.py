"""The streak board after a pardon."""

import pytest

from results import pardons
from results.models import Pardon
from results.tasks import recount_streaks
from tests.clients import page_of

OUTAGE = {"first_date": "2027-03-11"}
BEFORE, AFTER = [1] * 5, [2] * 5


@pytest.fixture
def players(stranger, clock):
    """Five, which is more than a request for the board recounts. Each missed the 11th."""
    everyone = [stranger.sign_up() for _ in range(5)]
    for day in ("2027-03-10", "2027-03-12"):
        clock(f"{day} 14:00")
        for player in everyone:
            player.win()
    return everyone


@pytest.fixture
def one_at_a_time(monkeypatch):
    """As on a large site: the request leaves the work, and a turn does only a part of it."""
    monkeypatch.setattr("results.admin.LONGEST_RECOUNT", 0)
    monkeypatch.setattr(pardons, "AT_A_TIME", 1)

    def turn():
        ticks = iter(range(9))
        with monkeypatch.context() as patch:
            patch.setattr(pardons, "time", type("Clock", (), {"monotonic": ticks.__next__}))
            return pardons.recount_after_pardons(until=1)

    return turn


def streaks(caller):
    return [row["current"] for row in caller.read("leaderboards/streaks")["results"]]


def test_the_whole_board_follows_a_pardon_and_its_deletion(players, stranger, admin_client):
    assert streaks(stranger) == BEFORE
    admin_client.post(page_of(Pardon, "add"), OUTAGE)
    assert streaks(stranger) == AFTER
    pardon = Pardon.objects.get()
    admin_client.post(page_of(Pardon, "change", pardon.pk), OUTAGE | {"player": players[0].id})
    assert streaks(stranger) == [2, 1, 1, 1, 1]
    admin_client.post(page_of(Pardon, "delete", pardon.pk), {"post": "yes"})
    assert streaks(stranger) == BEFORE


def test_a_long_recount_shows_nothing_until_it_shows_all(
    players, stranger, admin_client, one_at_a_time
):
    page = admin_client.post(page_of(Pardon, "add"), OUTAGE, follow=True).text
    assert "once every streak has been counted again" in page
    for _ in players:
        assert not one_at_a_time()
        assert streaks(stranger) == BEFORE
    recount_streaks()
    assert streaks(stranger) == AFTER


def test_a_win_during_a_recount_is_not_lost(players, stranger, admin_client, one_at_a_time, clock):
    admin_client.post(page_of(Pardon, "add"), OUTAGE)
    for _ in players:
        one_at_a_time()
    clock("2027-03-13 09:00")
    players[0].win()
    recount_streaks()
    assert streaks(stranger) == [3, 2, 2, 2, 2]


def test_a_pardon_taken_back_during_its_recount_never_shows(
    players, stranger, admin_client, one_at_a_time
):
    admin_client.post(page_of(Pardon, "add"), OUTAGE)
    one_at_a_time(), one_at_a_time()
    form = {"action": "delete_selected", "_selected_action": Pardon.objects.get().pk, "post": "yes"}
    admin_client.post(page_of(Pardon, "changelist"), form)
    recount_streaks()
    assert streaks(stranger) == BEFORE


def test_a_large_board_is_counted_afresh_after_a_pardon(players, admin_client, clock, monkeypatch):
    monkeypatch.setattr("results.boards.LARGE", 1)
    monkeypatch.setattr("results.boards.CENSUS_SECONDS", None)
    clock("2027-03-14 14:00")
    players[0].win()
    recount_streaks()
    assert players[0].read("leaderboards/streaks")["players"] == 1
    admin_client.post(page_of(Pardon, "add"), {"first_date": "2027-03-13"})
    assert players[0].read("leaderboards/streaks")["players"] == 5
