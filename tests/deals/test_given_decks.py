from datetime import date

import pytest
from django.urls import reverse

from deals.models import Deal, Shelf
from deals.reserve import reserve_of
from deals.tasks import sweep
from games.catalog import GAMES
from games.decks import format_deck
from games.shuffle import shuffle
from tests.clients import QUICK_GAME, Caller, answer, at_once, problem
from tests.games.printed import PYSOL_GOLF, SOLVER_BOARD, SOLVER_DIGITS
from tests.games.tables import every_game

pytestmark = pytest.mark.usefixtures("hasty_solver")

DECK = format_deck(shuffle(GAMES[QUICK_GAME], "1")).split()


def new_deal(caller, slug=QUICK_GAME, **wanted):
    return caller.post(f"games/{slug}/deals", wanted)


@every_game
def test_even_an_unshuffled_deck_is_dealt_as_given(stranger, game):
    deck = [card.code for card in game.ordered_deck]
    deal = answer(new_deal(stranger, game.slug, deck=deck), 201)
    assert (deal["deck"], deal["seed"]) == (deck, None)


def test_a_given_deck_is_solved_and_won_and_is_the_deal_of_its_seed(player):
    deal = answer(new_deal(player, deck=DECK), 201)
    assert (deal["deck"], deal["winnable"]) == (DECK, True)
    for same in ({"deck": ", ".join(DECK).lower()}, {"seed": "1"}, {"seed": "1", "deck": DECK}):
        assert answer(new_deal(player, **same), 201) == deal
    answer(player.submit(deal), 201)


def test_other_programs_forms_are_read(stranger):
    golf = answer(new_deal(stranger, "marina-golf", deck=PYSOL_GOLF), 201)
    assert (golf["piles"]["t2"], golf["piles"]["w"]) == (["5H", "2C", "6C", "6S", "TS"], ["JH"])
    forms = (SOLVER_DIGITS, SOLVER_BOARD, SOLVER_BOARD.splitlines())
    deals = [answer(new_deal(stranger, "klondike", deck=deck), 201) for deck in forms]
    assert len({deal["id"] for deal in deals}) == 1


def test_a_dailys_deck_gives_that_daily_still_sealed(player):
    daily = player.daily()
    assert answer(new_deal(player, deck=daily["deck"]), 201) == daily
    problem(player.get(f"deals/{daily['id']}/solution"), 403, "solution_sealed")


def test_not_even_its_deck_makes_a_secret_deal_public(stranger):
    sweep(QUICK_GAME)
    spare, held = reserve_of(GAMES[QUICK_GAME])[:2]
    Deal.objects.filter(pk=held.pk).update(shelf=Shelf.HELD)
    before = list(Deal.objects.order_by("pk").values())
    coming = Deal.objects.get(daily__date=date(2027, 3, 12))
    refusals = [
        problem(new_deal(stranger, deck=secret.deck), 404, "not_found")
        for secret in (coming, spare, held)
    ]
    assert refusals == refusals[:1] * 3
    assert list(Deal.objects.order_by("pk").values()) == before


def test_simultaneous_requests_share_a_decks_deal(transactional_db):
    responses = at_once(*[lambda: new_deal(Caller(), deck=DECK)] * 4)
    assert len({answer(response, 201)["id"] for response in responses}) == 1


@pytest.mark.parametrize(
    ("deck", "facts"),
    [
        ([DECK[1], *DECK[1:]], {"missing": DECK[:1], "repeated": DECK[1:2]}),
        (["1Z", *DECK], {"word": "1Z"}),
        ("\0\ud800", {"word": "\0\ud800"}),
        ("\n" + PYSOL_GOLF, {"line": 2}),
        ("", {}),
        ([], {}),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_wrong_deck_is_refused_with_where_it_is_wrong(stranger, deck, facts):
    refusal = problem(new_deal(stranger, deck=deck), 422, "bad_deck")
    assert refusal.items() >= facts.items()
    assert not Deal.objects.exists()


@pytest.mark.parametrize(
    "wanted",
    [
        {"deck": 14},
        {"deck": [14]},
        {"deck": {}},
        {"seed": "2"},
        {"fair": True},
        {"difficulty": "easy"},
    ],
    ids=str,
)
def test_no_other_deal_is_given_in_place_of_a_deck(stranger, wanted):
    refusal = problem(new_deal(stranger, **{"deck": DECK} | wanted), 400, "invalid")
    assert list(refusal["errors"]) == list(wanted)


def test_a_null_deck_is_no_deck(stranger):
    assert answer(new_deal(stranger, deck=None, difficulty="easy"), 201)["difficulty"] == "easy"


@pytest.mark.parametrize("text", [SOLVER_DIGITS, SOLVER_BOARD], ids=["digits", "board"])
def test_the_admin_reads_other_programs_forms_too(admin_client, text):
    form = {"game": "klondike", "deck": text.replace("\n", "\r\n")}
    admin_client.post(reverse("admin:curation_candidate_add"), form)
    assert Deal.objects.get().deck == format_deck(shuffle(GAMES["klondike"], "7"))
