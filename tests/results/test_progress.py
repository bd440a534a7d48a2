import pytest

from tests.clients import Caller, answer, at_once, line_of, problem, shipped


@pytest.fixture
def route(alleys):
    return f"deals/{alleys['id']}/progress"


def test_a_game_goes_on_from_another_device(player, stranger, alleys, route):
    assert player.read(route).items() >= {"moves": [], "version": 0}.items()
    line = line_of(alleys)
    for count in (3, 40, 40):
        saved = answer(player.put(route, {"moves": line[:count]}))
    assert (saved["moves"], saved["version"], player.read(route)) == (line[:40], 2, saved)
    assert stranger.sign_up().read(route)["moves"] == []
    [unfinished] = player.read("me/progress")["results"]
    assert (unfinished["deal"], 0 < unfinished["percent"] < 100) == (alleys["id"], True)
    assert unfinished["version"] == 2
    player.submit(alleys)
    assert player.read("me/progress")["results"] == []


@pytest.mark.parametrize("stale", [{}, {"version": 1}, {"version": 10**30}])
def test_a_stale_device_does_not_overwrite_a_newer_game(player, route, stale):
    player.put(route, {"moves": "draw"}), player.put(route, {"moves": "draw draw"})
    refusal = problem(player.put(route, {"moves": "draw"} | stale), 409, "stale_progress")
    assert player.read(route)["moves"] == ["draw", "draw"]
    undone = answer(player.put(route, {"moves": "draw", "version": refusal["version"]}))
    assert (undone["moves"], undone["version"]) == (["draw"], 3)


def test_unfinished_games_are_the_same_on_one_page_and_on_several(player, clock):
    for number in (1, 2, 3):
        clock(f"2027-03-10 14:0{number}")
        player.put(f"deals/{shipped(number=number).id}/progress", {"moves": "draw"})
    whole, page = player.read("me/progress?limit=3"), player.read("me/progress?limit=2")
    rest = player.read(page["next"].partition("/api/v1/")[2])
    assert [game["number"] for game in whole["results"]] == [3, 2, 1]
    assert whole == {"results": page["results"] + rest["results"], "next": None, "racing": False}


def test_a_start_gives_the_saved_game(player, alleys, route):
    player.put(route, {"moves": "draw"})
    started = answer(player.post(f"deals/{alleys['id']}/start"))
    assert started == player.read(route)
    assert (started["moves"], started["started_at"]) == (["draw"], "2027-03-10T14:00:00Z")


def test_an_illegal_game_is_not_saved(player, route):
    problem(player.put(route, {"moves": "redeal"}), 422, "illegal_move")
    assert player.read(route)["version"] == 0


def test_of_devices_that_save_different_games_at_once_one_succeeds(transactional_db):
    deal = shipped("two-balconies")
    player, route = Caller().sign_up(), f"deals/{deal.id}/progress"
    games = [{"moves": f"t{column}-c1", "version": 0} for column in range(1, 9)]
    saves = at_once(*(lambda game=game: player.put(route, game) for game in games))
    [saved] = [save.json() for save in saves if save.status_code != 409]
    assert player.read(route) == saved


def test_a_saved_line_that_wins_is_a_win_as_of_its_arrival(player, clock, hasty_solver):
    deal = player.daily()
    player.post(f"deals/{deal['id']}/start")
    clock("2027-03-10 14:03")
    answer(player.put(f"deals/{deal['id']}/progress", {"moves": line_of(deal)}))
    assert player.read("leaderboards/daily/today")["me"]["wins"] == 1
    clock("2027-03-11 13:00")
    result = answer(player.submit(deal), 200)["result"]
    assert (result["on_time"], result["seconds"], player.streak()[0]) == (True, 180, 1)


def test_a_win_counts_even_from_a_stale_device(player, alleys, route):
    player.put(route, {"moves": ["draw"] * 12})
    problem(player.put(route, {"moves": line_of(alleys)}), 409, "stale_progress")
    assert player.read(route)["moves"] == ["draw"] * 12
    assert player.read("me/results")["results"][0]["move_count"] == alleys["par"]
