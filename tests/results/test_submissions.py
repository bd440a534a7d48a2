from functools import partial
from itertools import permutations

import pytest

from accounts.models import Player
from results.models import Attempt, Result
from tests.clients import Caller, answer, at_once, line_of, problem


@pytest.fixture
def deal(stranger, hasty_solver):
    return stranger.daily(game="seven-alleys")


def with_detours(deal, rounds):
    """The winning line, after some idle trips through the stock of Seven Alleys."""
    return (["draw"] * 12 + ["redeal"]) * rounds + line_of(deal)


def moves_kept(response, status=200):
    return answer(response, status)["result"]["move_count"]


def test_a_first_win_gives_the_result_the_streak_and_a_text_to_share(player):
    deal = player.daily()
    win = answer(player.submit(deal), 201)
    expected = {"move_count": deal["par"], "seconds": None, "assisted": False, "on_time": True}
    assert win["result"].items() >= (expected | {"score": None}).items()
    assert win["streak"] == {"current": 1, "best": 1, "freezes": 0}
    assert win["share"] == (
        "Pazienza · Three Hills · 2027-03-10\n"
        f"{deal['par']} moves (par {deal['par']}) · 1-day streak"
    )


def test_sending_again_succeeds_and_keeps_one_row(player, deal):
    assert answer(player.submit(deal), 201) == answer(player.submit(deal), 200)
    assert Result.objects.count() == 1


def test_twenty_at_once_keep_one_row(transactional_db):
    player = Caller().sign_up()
    responses = at_once(*[partial(player.submit, player.daily())] * 20)
    assert sorted(response.status_code for response in responses) == [*[200] * 19, 201]
    assert {response.json()["result"]["id"] for response in responses} == {Result.objects.get().id}


def test_of_several_lines_at_once_the_shortest_stays(transactional_db, hasty_solver):
    player = Caller().sign_up()
    deal = player.daily(game="seven-alleys")
    at_once(*(partial(player.submit, deal, with_detours(deal, n)) for n in (5, 3, 0, 4, 1, 2)))
    assert Result.objects.get().move_count == deal["par"]


@pytest.mark.parametrize("dates", list(permutations(["2027-03-09", "2027-03-10", "2027-03-11"])))
def test_three_queued_wins_count_in_any_order(player, clock, throttled, dates):
    clock("2027-03-10 11:00")
    assert [player.win(date)["result"]["on_time"] for date in dates] == [True] * 3
    assert player.streak() == (3, 3, 0)


def test_only_a_shorter_line_replaces_a_result_and_only_until_the_date_closes(player, deal, clock):
    par = deal["par"]
    assert moves_kept(player.submit(deal, with_detours(deal, 2)), 201) == par + 26
    assert moves_kept(player.submit(deal, with_detours(deal, 3))) == par + 26
    clock("2027-03-11 23:59:59")
    late = answer(player.submit(deal, with_detours(deal, 1)))["result"]
    assert (late["move_count"], late["on_time"]) == (par + 13, True)
    clock("2027-03-12 00:00")
    assert moves_kept(player.submit(deal)) == par + 13


def test_a_closed_daily_stays_playable_but_counts_for_no_streak(player, deal, clock):
    clock("2027-04-01")
    win = answer(player.submit(deal), 201)
    assert (win["result"]["on_time"], win["streak"]["current"]) == (False, 0)


def test_a_refused_list_stores_nothing(player, deal):
    line = line_of(deal)
    problem(player.submit(deal, line[:-1]), 422, "not_won")
    assert problem(player.submit(deal, [*line, "draw"]), 422, "illegal_move")["index"] == len(line)
    problem(player.submit(deal, ["?", *line]), 422, "unreadable_move")
    problem(Caller().submit(deal), 401, "not_authenticated")
    assert (Result.objects.count(), Attempt.objects.count()) == (0, 0)


def test_what_a_client_claims_is_ignored(player, stranger, deal):
    claims = {"score": 9999, "won": True, "seconds": 1, "move_count": 1, "assisted": True}
    route = f"deals/{deal['id']}/results"
    problem(player.post(route, claims | {"moves": []}), 422, "not_won")
    claimed = answer(player.post(route, claims | {"moves": line_of(deal)}), 201)["result"]
    honest = answer(stranger.sign_up().submit(deal), 201)["result"]
    for field in ("score", "seconds", "move_count", "assisted"):
        assert claimed[field] == honest[field] != claims[field]


def test_the_servers_clock_runs_from_the_first_start(player, deal, clock):
    first = answer(player.post(f"deals/{deal['id']}/start"))
    clock("2027-03-10 14:02")
    assert answer(player.post(f"deals/{deal['id']}/start")) == first
    clock("2027-03-10 14:03:05")
    win = answer(player.submit(deal), 201)
    assert win["result"]["seconds"] == 185
    assert "3:05" in win["share"]


def test_a_win_faster_than_a_person_has_no_time(player, deal, clock):
    player.post(f"deals/{deal['id']}/start")
    clock("2027-03-10 14:00:02")
    assert answer(player.submit(deal), 201)["result"]["seconds"] is None


def test_a_look_at_the_solution_makes_only_later_lines_assisted(player):
    deal = answer(player.post("games/seven-alleys/deals"), 201)
    answer(player.submit(deal, with_detours(deal, 1)), 201)
    solution = player.read(f"deals/{deal['id']}/solution")["moves"]
    assert answer(player.submit(deal, with_detours(deal, 1)))["result"]["assisted"] is False
    reader = Caller().sign_up()
    reader.read(f"deals/{deal['id']}/solution")
    result = answer(reader.submit(deal, solution), 201)["result"]
    assert (result["assisted"], result["on_time"], result["date"]) == (True, False, None)


def test_a_shorter_line_with_help_costs_no_rank(player, stranger, deal):
    player.play(deal, extra=1), stranger.sign_up().play(deal, extra=2)
    boards = [f"deals/{deal['id']}/leaderboard", "leaderboards/daily/today"]
    before = [player.read(board) for board in boards]
    assert answer(player.post(f"deals/{deal['id']}/review"))["behind_at"]
    kept = player.play(deal)["result"]
    assert (kept["move_count"], kept["assisted"]) == (deal["par"] + 13, False)
    assert [player.read(board) for board in boards] == before


def test_among_lines_with_help_the_shorter_stays(player, deal):
    player.post(f"deals/{deal['id']}/hint", {"moves": []})
    counts = [player.play(deal, extra=extra)["result"]["move_count"] for extra in (2, 0, 1)]
    assert counts == [deal["par"] + 26, deal["par"], deal["par"]]


def test_history_is_paged_newest_first_and_private(player, stranger, clock):
    for day in (10, 11, 12):
        clock(f"2027-03-{day} 14:00")
        player.win()
    page = player.read("me/results?limit=2")
    rest = player.read(page["next"].partition("/api/v1/")[2])
    assert [row["date"][-2:] for row in page["results"] + rest["results"]] == ["12", "11", "10"]
    assert rest["next"] is None
    assert stranger.sign_up().read("me/results") == {"results": [], "next": None}


def test_a_shorter_line_leaves_a_late_win_late(player, deal, clock):
    clock("2027-03-11 13:00")
    answer(player.submit(deal, with_detours(deal, 1)), 201)
    player.move_to("America/Los_Angeles")
    result = answer(player.submit(deal))["result"]
    assert (result["move_count"], result["on_time"]) == (deal["par"], False)


def test_a_player_deleted_in_the_middle_of_a_request_is_logged_out(transactional_db, monkeypatch):
    player = Caller().sign_up()
    deal = player.daily()
    monkeypatch.setattr("results.api.playing.throttle", lambda *_: Player.objects.all().delete())
    problem(player.submit(deal), 401, "invalid_token")
