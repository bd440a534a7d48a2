import pytest

from deals.models import Deal, Unchangeable
from tests.clients import QUICK_GAME, answer, problem, shipped

LIST = f"games/{QUICK_GAME}/numbered"


@pytest.fixture(autouse=True)
def _deals(db):
    for number in (21, 2, 11, 1):
        shipped(number=number)


def numbers(caller, query=""):
    return [deal["number"] for deal in caller.read(f"{LIST}?{query}")["results"]]


def test_they_are_listed_in_order_by_pages_and_by_difficulty(stranger):
    assert numbers(stranger) == [1, 2, 11, 21]
    assert numbers(stranger, "difficulty=Easy") == [1, 2]
    following = stranger.read(f"{LIST}?limit=3")["next"].partition("?")[2]
    assert numbers(stranger, following) == [21]
    problem(stranger.get(f"{LIST}?difficulty=brutal"), 400, "invalid")


def test_a_player_is_told_which_they_have_won(player, stranger):
    answer(player.submit(player.read(f"{LIST}/11")), 201)
    assert (numbers(player, "won=true"), numbers(player, "won=false")) == ([11], [1, 2, 21])
    callers = (player, stranger, stranger.sign_up())
    assert [caller.read(f"{LIST}/11")["won"] for caller in callers] == [True, False, False]


def test_a_retired_deal_is_unlisted_and_keeps_its_number(stranger):
    before = stranger.read(f"{LIST}/2")
    Deal.objects.filter(number=2).update(retired=True)
    assert numbers(stranger) == [1, 11, 21]
    assert stranger.read(f"{LIST}/2") == before | {"retired": True}


@pytest.mark.parametrize("number", [0, 3, 10**30])
def test_a_number_without_a_deal_is_not_found(stranger, number):
    problem(stranger.get(f"{LIST}/{number}"), 404, "not_found")


def test_a_number_cannot_move_to_another_deck():
    deal = Deal.objects.get(number=1)
    deal.number = 5
    with pytest.raises(Unchangeable):
        deal.save()
