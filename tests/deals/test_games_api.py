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
    assert 0.5 < game["survey"]["low"] < game["winnable_share"] < game["survey"]["high"] < 0.6


def test_an_unknown_game_is_refused_with_the_known_ones(stranger):
    assert "marina-golf" in problem(stranger.get("games/golf"), 404, "unknown_game")["detail"]
