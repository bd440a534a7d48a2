from unittest.mock import Mock

from games import view
from games.catalog import GAMES
from games.engine import play
from tests.games.solvers.building import written

KLONDIKE = GAMES["klondike"]


def test_finishing_plays_each_move_once_and_shows_what_it_changes(monkeypatch):
    monkeypatch.setattr(view, "play", counted := Mock(wraps=play))
    steps = view.finishing_steps(KLONDIKE, written(KLONDIKE, "t1: KS QH, t2: KH"))
    assert [step["move"] for step in steps] == ["t1-f", "t1-f", "t2-f"]
    assert [step["status"] for step in steps] == ["playing", "playing", "won"]
    assert (steps[0]["piles"]["t1"], len(steps[0]["piles"])) == (["KS"], 2)
    assert counted.call_count == 3


def test_there_is_no_finish_if_a_card_has_to_go_elsewhere():
    assert view.finishing_steps(KLONDIKE, written(KLONDIKE, "t1: QH | KH, t2: KS")) == []
