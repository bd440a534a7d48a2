"""`played_seconds`: the time at the table, by the client's own clock."""

import pytest

from tests.clients import PASSWORD, answer, line_of, padded_line


def send(player, deal, seconds, extra=0):
    body = {"moves": padded_line(deal, extra), "played_seconds": seconds}
    return player.post(f"deals/{deal['id']}/results", body)


def time_kept(response):
    return response.json()["result"]["played_seconds"]


def test_only_its_player_sees_it(player, stranger, alleys):
    win = answer(send(player, alleys, 125), 201)
    route = f"results/{win['result']['id']}"
    theirs = [player.read(route), *player.read("me/results")["results"]]
    theirs += [win["result"], *player.read("me/export")["results"]]
    assert [one["played_seconds"] for one in theirs] == [125] * 4
    assert "2:05" in win["share"]
    for other in (stranger, stranger.sign_up()):
        assert other.read(route)["played_seconds"] is None


def test_it_decides_no_rank(player, stranger, alleys):
    send(player, alleys, 900), send(stranger.sign_up(), alleys, 30)
    rows = player.read(f"deals/{alleys['id']}/leaderboard")["results"]
    assert [(row["rank"], row["seconds"]) for row in rows] == [(1, None)] * 2


@pytest.mark.parametrize(("sent", "kept"), [(0, 0), (99.6, 100), (181, 180)])
def test_the_servers_clock_caps_it(player, alleys, clock, sent, kept):
    player.post(f"deals/{alleys['id']}/start")
    clock("2027-03-10 14:03")
    win = send(player, alleys, sent)
    assert (time_kept(win), "3:00" in win.json()["share"]) == (kept, True)


@pytest.mark.parametrize("junk", [None, -1, 10**400, float("nan"), True, "12", [3], {}])
def test_junk_costs_no_win(player, alleys, junk):
    assert answer(send(player, alleys, junk), 201)["result"]["played_seconds"] is None


def test_it_belongs_to_the_line(player, alleys):
    sendings = [(50, 2), (40, 2), (30, 3), (None, 1), (20, 2), (60, 1), (70, 0)]
    kept = [time_kept(send(player, alleys, *sending)) for sending in sendings]
    assert kept == [50, 50, 50, None, None, 60, 70]


def test_a_win_that_was_saved_takes_it_later_under_the_cap_that_it_had(player, alleys, clock):
    player.post(f"deals/{alleys['id']}/start")
    clock("2027-03-10 14:03")
    player.put(f"deals/{alleys['id']}/progress", {"moves": line_of(alleys)})
    clock("2027-03-10 15:00")
    answer(send(player, alleys, 600), 200)
    assert player.read("me/results")["results"][0]["played_seconds"] == 180


@pytest.mark.parametrize(
    ("accounts", "guests", "kept"),
    [((50, 1), (70, 0), 70), ((50, 1), (None, 0), None), ((None, 0), (70, 0), 70)],
)
def test_it_follows_its_line_through_a_merge(player, stranger, alleys, accounts, guests, kept):
    account = stranger.named("nonna")
    send(account, alleys, *accounts), send(player, alleys, *guests)
    answer(player.post("tokens", {"username": "nonna", "password": PASSWORD}), 201)
    assert account.read("me/results")["results"][0]["played_seconds"] == kept
