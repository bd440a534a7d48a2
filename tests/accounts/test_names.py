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
        ("आशा", "अाशा"),  # one letter, and the two parts that it is drawn from
        ("ज़रा", "\u095bरा"),
        ("ශ්රී", "ශ්\u200dරී"),
    ],
)
def test_two_names_that_look_alike_cannot_both_exist(stranger, name, twin):
    stranger.named(name)
    problem(
        stranger.post("players", {"username": twin, "password": PASSWORD}), 409, "username_taken"
    )


def test_names_that_differ_can(stranger):
    names = ["anna", "anne", "annà", "Анна", "アンナ", "안나", "آنا", "anna2"]
    names += ["राहुल", "राहल", "रिहुल"]
    assert [stranger.named(name).read("me")["name"] for name in names] == names


def test_a_player_may_change_the_case_of_their_own_name(stranger):
    change = {"username": "IVAN", "current_password": PASSWORD}
    assert answer(stranger.named("Ivan").patch("me", change))["name"] == "IVAN"


@pytest.mark.parametrize(
    "name",
    ["राहुल", "முருகன்", "น้ำผึ้ง", "মিষ্টি", "ကျော်", "שָׂרָה", "مُحَمَّد", "Ọ̀ṣun", "ශ්\u200dරී", "علی\u200cرضا"],
)
def test_a_name_may_have_combining_marks(stranger, name):
    account = stranger.named(name)
    session = answer(stranger.post("tokens", {"username": name, "password": PASSWORD}), 201)
    assert session["player"]["id"] == account.id


@pytest.mark.parametrize(
    "name",
    [
        *(f"mario{unseen}" for unseen in "\u034f\ufe0f\u180b\u17b4\U000e0100\u200d\u200c"),
        "mari\u0307o",  # the dot hides in that of the i
        "marı\u0307o",
        "राहुुल",  # a mark that is drawn on top of itself
        "niccolò\u0300",
        "\u0301mario",
        "mario_\u0332",
        "mario\u20dd",
        "z\u0300\u0301\u0302\u0303\u0304\u0305",
    ],
    ids=ascii,
)
def test_a_mark_cannot_disguise_a_name(stranger, name):
    refusal = stranger.post("players", {"username": name, "password": PASSWORD})
    assert "username" in problem(refusal, 400, "invalid")["errors"]
