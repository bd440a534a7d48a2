from datetime import date

import pytest

from common.slots import Slots
from deals.models import Daily, Deal
from deals.reserve import reserve_of
from deals.tasks import sweep
from games.appraisal import Wish
from games.careful import play_carefully
from games.catalog import GAMES
from games.shuffle import shuffle
from results.tasks import clear_unplayed_deals
from tests.clients import QUICK_GAME, Caller, answer, at_once, problem
from tests.games.tables import every_game

pytestmark = pytest.mark.usefixtures("hasty_solver")


def new_deal(caller, slug=QUICK_GAME, **wanted):
    return caller.post(f"games/{slug}/deals", wanted)


@every_game
def test_every_game_is_played_through_every_route(player, game, monkeypatch):
    monkeypatch.setattr("deals.free_play.LONGEST_WAIT", 600)
    deal = answer(new_deal(player, game.slug), 201)
    route = f"deals/{deal['id']}"
    assert (deal["winnable"], "date" in deal, player.read(route)) == (True, False, deal)
    answer(player.post(f"{route}/start"))
    moves = player.read(f"{route}/solution")["moves"]
    end = answer(player.post(f"{route}/position", {"moves": moves}))
    assert (end["status"], end["move_count"]) == ("won", deal["par"])
    assert (end["score"] is None) == (game.family not in ("klondike", "spider"))
    win = answer(player.submit(deal, moves), 201)
    assert (win["result"]["score"], win["streak"]["current"]) == (end["score"], 0)
    assert player.read("me/results")["results"] == [win["result"]]


def test_a_classic_has_a_reserve_and_no_dailies(stranger):
    sweep("klondike")
    ready = set(reserve_of(GAMES["klondike"]).values_list("id", flat=True))
    assert {answer(new_deal(stranger, "klondike"), 201)["id"] for _ in range(3)} == ready
    assert "no daily" in problem(stranger.get("daily/today/klondike"), 404, "not_found")["detail"]
    assert not Daily.objects.exists()


@pytest.mark.parametrize("difficulty", ["easy", "Medium", " HARD "])
def test_a_deal_comes_at_the_level_asked_for_from_the_reserve_or_not(stranger, difficulty):
    sweep(QUICK_GAME)
    ready = reserve_of(GAMES[QUICK_GAME]).get(difficulty=difficulty.strip().lower())
    first, second = (answer(new_deal(stranger, difficulty=difficulty), 201) for _ in range(2))
    assert first["id"] == ready.id != second["id"]
    assert second["difficulty"] == ready.difficulty
    assert 0 <= second["quick_wins"] <= 1


@pytest.mark.parametrize(
    "wanted",
    [{"difficulty": "brutal"}, {"difficulty": "easy", "seed": "1"}],
    ids=["unknown", "with a seed"],
)
def test_a_difficulty_that_cannot_be_had_is_refused(stranger, wanted):
    assert "difficulty" in problem(new_deal(stranger, **wanted), 400, "invalid")["errors"]


@pytest.mark.parametrize("difficulty", [None, "hard"])
def test_a_fair_deal_comes_from_its_own_stock_or_is_solved(stranger, settings, difficulty):
    settings.DAYS_AHEAD = 0
    sweep(QUICK_GAME)
    stock = reserve_of(GAMES[QUICK_GAME], Wish(fair=True))
    assert [new_deal(stranger).json()["fair"] for _ in range(4)] == [None] * 4
    ready = {deal.id for deal in stock if difficulty in (None, deal.difficulty)}
    asked = range(len(ready) + 1)
    *held, solved = (
        answer(new_deal(stranger, fair=True, difficulty=difficulty), 201) for _ in asked
    )
    assert {deal["id"] for deal in held} == ready != set()
    assert (solved["fair"], solved["chance"]) == (True, 0.5)
    assert difficulty in (None, solved["difficulty"])


def test_a_fair_deal_is_one_that_the_careful_player_wins(stranger, careful_player, monkeypatch):
    monkeypatch.setattr("deals.free_play.LONGEST_WAIT", 600)
    served = answer(new_deal(stranger, "hillside-steps", fair=True, difficulty="easy"), 201)
    deal = Deal.objects.get(pk=served["id"])
    played = play_carefully(deal.rules, deal.opening)
    assert (played.won, played.chance) == (served["fair"], served["chance"])


@pytest.mark.parametrize("wanted", [{"seed": "1"}, {"only_winnable": False}, {"fair": "very"}])
def test_fairness_that_cannot_be_had_is_refused(stranger, wanted):
    refusal = problem(new_deal(stranger, **{"fair": True} | wanted), 400, "invalid")
    assert list(refusal["errors"]) == ["fair"]


@pytest.mark.parametrize("fair", [False, None])
def test_not_asking_for_fairness_goes_with_a_seed(stranger, fair):
    deal = answer(new_deal(stranger, seed="1", fair=fair), 201)
    assert (deal["fair"], deal["chance"]) == (None, None)


def test_no_other_deal_is_given_in_place_of_a_fair_one(stranger, monkeypatch):
    monkeypatch.setattr("deals.free_play._fair_solvers", Slots(0))
    response = new_deal(stranger, fair=True, difficulty="hard")
    assert "No fair, hard deal" in problem(response, 503, "deals_not_ready")["detail"]
    answer(new_deal(stranger), 201)
    monkeypatch.setattr("games.appraisal.is_compiled", lambda: False)
    problem(new_deal(stranger, fair=True), 409, "no_fair_deals")


def test_an_unchecked_deal_is_not_called_winnable_until_the_sweep_has_won_it(stranger, monkeypatch):
    monkeypatch.setattr("deals.free_play._solvers", Slots(0))
    deal = answer(new_deal(stranger, seed="1"), 201)
    assert (deal["winnable"], deal["par"], deal["difficulty"]) == (None, None, None)
    problem(new_deal(stranger), 503, "deals_not_ready")
    sweep(QUICK_GAME)
    deal = stranger.read(f"deals/{deal['id']}")
    assert all(deal[figure] for figure in ("winnable", "par", "difficulty"))


def test_only_free_deals_that_nobody_played_are_cleared_away(player, clock):
    _, started, won, asked_again = (new_deal(player, seed=seed).json() for seed in "1234")
    player.post(f"deals/{started['id']}/start")
    answer(player.submit(won), 201)
    daily = player.daily()
    clock("2027-04-01")
    new_deal(player, seed="4")
    clear_unplayed_deals()
    assert Deal.objects.count() == 5
    clock("2027-04-10")
    clear_unplayed_deals()
    kept = {deal["id"] for deal in (started, won, asked_again, daily)}
    assert set(Deal.objects.values_list("id", flat=True)) == kept


def test_with_no_reserve_and_no_time_the_answer_is_to_come_back(stranger, monkeypatch):
    monkeypatch.setattr("deals.free_play.LONGEST_WAIT", 0)
    response = new_deal(stranger)
    problem(response, 503, "deals_not_ready")
    assert int(response["Retry-After"]) > 0


def test_a_seed_gives_its_shuffle_winnable_or_not(player):
    game, seeds = GAMES["marina-golf"], [*range(8), " caffè ☕ "]
    deals = [answer(new_deal(player, game.slug, seed=seed), 201) for seed in seeds]
    for seed, deal in zip(seeds, deals, strict=True):
        assert deal["deck"] == [card.code for card in shuffle(game, str(seed))]
    lost = next(deal for deal in deals if deal["winnable"] is False)
    problem(player.get(f"deals/{lost['id']}/solution"), 404, "no_solution")


def test_any_shuffle_may_be_a_lost_one(stranger, monkeypatch):
    seeds = map(str, range(8))
    monkeypatch.setattr("deals.api.free_play.random_seed", lambda: next(seeds))
    deals = [new_deal(stranger, "marina-golf", only_winnable=False).json() for _ in range(8)]
    assert {deal["winnable"] for deal in deals} == {True, False}


def test_a_dailys_seed_gives_that_daily_still_sealed(player):
    daily = player.daily()
    assert answer(new_deal(player, seed=daily["seed"]), 201) == daily
    problem(player.get(f"deals/{daily['id']}/solution"), 403, "solution_sealed")


def test_not_even_its_seed_makes_a_secret_deal_public(stranger):
    sweep(QUICK_GAME)
    coming = Deal.objects.get(daily__date=date(2027, 3, 12))
    for secret in (coming, reserve_of(GAMES[QUICK_GAME]).first()):
        problem(new_deal(stranger, seed=secret.seed), 404, "not_found")


def test_simultaneous_requests_share_a_seeds_deal_and_no_other(transactional_db, settings):
    settings.RESERVE_SIZE = 3
    sweep(QUICK_GAME)
    seeded = at_once(*[lambda: new_deal(Caller(), seed="shared")] * 6)
    fresh = at_once(*[lambda: new_deal(Caller())] * 8)
    assert len({answer(response, 201)["id"] for response in seeded}) == 1
    assert len({answer(response, 201)["id"] for response in fresh}) == 8


@pytest.mark.parametrize("seed", ["", "\0", "\ud800", "x" * 201, ["1"]], ids=lambda s: ascii(s)[:9])
def test_a_bad_seed_is_refused(stranger, seed):
    assert problem(new_deal(stranger, seed=seed), 400, "invalid")["detail"].startswith("seed: ")
    assert not Deal.objects.exists()
