import pytest

from tests.clients import PASSWORD, answer, problem


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Mario", "MARIO"),
        ("paolo", "pаоlо"),  # Cyrillic a and o
        ("BEPPE", "ВЕРРЕ"),  # all Cyrillic
        ("Ivan", "lvan"),
        ("Bella", "Be11a"),
        ("TOTO", "T0T0"),
        ("mamma", "rnarnrna"),
        ("nonna", "ｎｏｎｎａ"),
        ("nonna", "nonna\u3164"),
        ("niccolò", "niccolo\u0300"),
    ],
)
def test_two_names_that_look_alike_cannot_both_exist(stranger, name, twin):
    stranger.named(name)
    problem(
        stranger.post("players", {"username": twin, "password": PASSWORD}), 409, "username_taken"
    )


def test_names_that_differ_can(stranger):
    names = ["anna", "anne", "annà", "Анна", "アンナ", "안나", "آنا", "anna2"]
    assert [stranger.named(name).read("me")["name"] for name in names] == names


def test_a_player_may_change_the_case_of_their_own_name(stranger):
    change = {"username": "IVAN", "current_password": PASSWORD}
    assert answer(stranger.named("Ivan").patch("me", change))["name"] == "IVAN"
