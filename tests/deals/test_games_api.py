import pytest

from games.catalog import GAMES
from tests.clients import problem


def test_the_list_has_every_game_and_seven_dailies(stranger):
    games = stranger.read("games")["results"]
    assert [game["slug"] for game in games] == list(GAMES)
    assert sum(game["daily"] for game in games) == 7


def test_a_game_has_what_a_client_needs_to_draw_and_explain_it(stranger):
    game = stranger.read("games/hillside-steps")
    fante = {"code": "FC", "name": "Fante of Cups", "rank": 8, "suit": "C", "red": True}
    assert game["deck"]["cards"][17] == fante
    assert game["slots"][1] == {"id": "t2", "kind": "tableau", "x": 1, "y": 0, "fan": "down"}
    assert all(game[part] for part in ("rules", "tips", "questions"))
    assert game["tip_headings"][4] == "Read the stock as a clock"
    assert game["tips"][4].startswith("The first card and 14 draws give you 15 chains to clear 25")
    assert 0.5 < game["survey"]["low"] < game["winnable_share"] < game["survey"]["high"] < 0.6


@pytest.mark.parametrize(
    ("slug", "expected"),
    [
        ("three-hills", {"heights": [1] * 28, "turn": 1, "passes": 1, "wraps": True}),
        ("volcano-eleven", {"total": 11, "passes": 3, "wraps": False, "opening_score": None}),
        ("two-balconies", {"heights": [5] * 8, "covers": {}, "turn": 0, "passes": 0}),
        ("klondike-three", {"turn": 3, "passes": None, "total": None, "opening_score": 0}),
        ("spider-two", {"heights": [6] * 4 + [5] * 6, "turn": 10, "opening_score": 500}),
    ],
)
def test_a_game_has_the_parameters_of_its_rules(stranger, slug, expected):
    parameters = stranger.read(f"games/{slug}")["parameters"]
    assert {name: parameters[name] for name in expected} == expected


def test_only_overlapped_places_have_covers(stranger):
    covers = stranger.read("games/three-hills")["parameters"]["covers"]
    assert (covers["t1"], covers["t18"], len(covers)) == (["t4", "t5"], ["t27", "t28"], 18)


def test_an_unknown_game_is_refused_with_the_known_ones(stranger):
    assert "marina-golf" in problem(stranger.get("games/golf"), 404, "unknown_game")["detail"]
