import pytest

from contests.models import Race, Racer
from deals.models import Deal
from games.catalog import GAMES
from results.hints import solvers
from results.models import Attempt, Result
from tests.clients import answer, line_of, problem, shipped
from tests.gatherings import challenge_from


def fair_deal(slug):
    return next(deal for number in range(1, 50) if (deal := shipped(slug, number)).fair)


def assert_tells_no_moves(pacemaker):
    """Six round figures, however long the game was."""
    assert pacemaker.keys() == {"player", "assisted", "seconds", "own_time", "percents"}
    first, *middle, last = percents = pacemaker["percents"]
    assert (first, len(middle), last) == (0, 4, 100)
    assert percents == sorted(percents)
    assert set(middle) <= set(range(0, 100, 10))


@pytest.mark.parametrize(
    "slug", {game.family: slug for slug, game in reversed(GAMES.items())}.values()
)
def test_the_careful_player_goes_at_a_persons_pace_and_leaves_no_trace(player, slug):
    deal = fair_deal(slug)
    pacemaker = player.read(f"deals/{deal.id}/pacemaker")
    assert_tells_no_moves(pacemaker)
    assert pacemaker["percents"][4] > 0
    assert (pacemaker["player"], pacemaker["own_time"]) == (None, False)
    assert 1.3 * deal.par <= pacemaker["seconds"] <= 8 * deal.par
    assert [model.objects.count() for model in (Attempt, Race, Racer)] == [0, 0, 0]
    assert not player.submit({"id": deal.id}).json()["result"]["assisted"]


def test_the_careful_player_has_three_speeds(player):
    route = f"deals/{fair_deal('volcano-eleven').id}/pacemaker"
    brisk, steady, relaxed = (
        player.read(f"{route}?speed={speed}")["seconds"] for speed in ("brisk", "steady", "relaxed")
    )
    assert brisk < steady == player.read(route)["seconds"] < relaxed
    problem(player.get(f"{route}?speed=warp"), 400, "invalid")


def test_the_careful_player_races_on_no_deal_that_it_loses_or_that_is_sealed(player):
    lost = next(deal for n in range(1, 50) if not (deal := shipped("hillside-steps", n)).fair)
    problem(player.get(f"deals/{lost.id}/pacemaker"), 404, "no_solution")
    Deal.objects.filter(pk=lost.id).update(fair=True)  # as an imported file may claim
    problem(player.get(f"deals/{lost.id}/pacemaker"), 404, "no_solution")
    problem(player.get(f"deals/{player.daily()['id']}/pacemaker"), 403, "solution_sealed")


def test_the_careful_player_shares_the_solvers_and_gives_up_in_time(player, monkeypatch):
    route = f"deals/{fair_deal('volcano-eleven').id}/pacemaker"
    with solvers.one(), solvers.one():
        problem(player.get(route), 429, "solver_busy")
    answer(player.get(route))
    monkeypatch.setattr("contests.pacemakers.LONGEST_WAIT", 0)
    problem(player.get(route), 429, "solver_busy")


def test_both_kinds_count_towards_one_limit(player, throttled, settings):
    settings.THROTTLE_LIMITS = settings.THROTTLE_LIMITS | {"pacemaker": (2, 60)}
    deal = {"id": fair_deal("volcano-eleven").id}
    player.submit(deal)
    routes = [f"deals/{deal['id']}/pacemaker", f"{challenge_from(player, deal)}/pacemaker"]
    assert [player.get(route).status_code for route in routes * 2] == [200, 200, 429, 429]


@pytest.mark.parametrize(("seconds", "is_used"), [(150, True), (20, False), (7200, False)])
def test_a_friends_time_is_used_if_it_is_plausible(
    player, stranger, alleys, clock, seconds, is_used
):
    friend = stranger.named("nonna")
    assert friend.play(alleys, clock, seconds)["result"]["seconds"] == seconds
    pacemaker = player.read(f"{challenge_from(friend, alleys)}/pacemaker")
    assert (pacemaker["player"], pacemaker["own_time"]) == ("nonna", is_used)
    assert (pacemaker["seconds"] == seconds) is is_used
    assert 1.3 * alleys["par"] <= pacemaker["seconds"] <= 3 * alleys["par"]


def test_a_sealed_game_can_be_raced_and_shows_neither_moves_nor_a_private_time(player, stranger):
    friend, deal = stranger.sign_up(), player.daily()
    friend.post(f"deals/{deal['id']}/results", {"moves": line_of(deal), "played_seconds": 59})
    pacemaker = player.read(f"{challenge_from(friend, deal)}/pacemaker")
    assert_tells_no_moves(pacemaker)
    assert pacemaker["seconds"] != 59
    assert not pacemaker["own_time"]
    assert not player.submit(deal).json()["result"]["assisted"]


def test_any_win_on_a_challenges_board_can_be_raced_and_no_other(player, stranger, alleys):
    taker, outsider = stranger.named("taker"), stranger.named("outsider")
    taker.read(f"deals/{alleys['id']}/solution")
    _, taken, other = (one.submit(alleys).json()["result"] for one in (player, taker, outsider))
    route = challenge_from(player, alleys)
    taker.put(f"{route}/entry")
    pacemaker = player.read(f"{route}/pacemaker?result={taken['id']}")
    assert (pacemaker["player"], pacemaker["assisted"]) == ("taker", True)
    problem(player.get(f"{route}/pacemaker?result={other['id']}"), 404, "not_found")
    Result.objects.update(hidden=True)
    for query in ("", f"?result={taken['id']}"):
        problem(player.get(f"{route}/pacemaker{query}"), 404, "not_found")
