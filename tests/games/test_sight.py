from games.catalog import GAMES
from games.engine import replay
from games.moves import DRAW, REDEAL, parse_move
from games.sight import sight_of
from games.view import visible_piles
from tests.games.tables import every_game, opening, table, wander

TURN_THREE = GAMES["klondike-three"]


@every_game
def test_a_sight_shows_what_the_table_does_and_forgets_the_order_of_the_rest(game):
    for position in wander(game, 1, 40):
        sight = sight_of(position)
        assert visible_piles(sight.table) == visible_piles(position)
        assert sight.unseen_cards == sorted(sight.unseen_cards)
        assert sight_of(sight.supposing(reversed(sight.unseen_cards))) == sight


def test_a_draw_shows_all_three_cards_and_they_stay_known_after_a_redeal():
    start = opening(TURN_THREE, 1)
    assert len(sight_of(start).unseen_cards) == 21 + 24
    assert len(sight_of(replay(TURN_THREE, start, [DRAW])).unseen_cards) == 21 + 21
    again = sight_of(replay(TURN_THREE, start, [DRAW] * 8 + [REDEAL]))
    assert len(again.unseen_cards) == 21
    assert again.table.piles["s"] == start.piles["s"]


def test_it_follows_only_the_moves_that_show_nothing():
    sight = sight_of(table(TURN_THREE, t1="KS QS | 5H", t2="6S", t3="5D"))
    assert sight.after(TURN_THREE, parse_move("t1-t2")) is None
    assert sight.after(TURN_THREE, parse_move("t3-t2")).unseen == {"t1": 2}
