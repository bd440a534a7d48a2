"""What holds for every family's careful player."""

import json
from functools import cache
from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from games.careful import careful_player, play_carefully, turns
from games.catalog import GAMES
from games.engine import MAX_MOVES, deal, legal_moves, play, replay
from games.moves import format_moves
from games.shuffle import shuffle
from games.sight import sight_of
from games.view import visible_piles
from tests.games.tables import every_game, first_winnable, opening, wander
from tests.processes import CHECKOUT, run_python, uncompiled_copy


@cache
def playthrough(game, seed):
    return play_carefully(game, opening(game, seed))


def never_shown(game, deck, moves):
    """The places in the deck whose cards stay face down throughout. It does not ask `Sight`."""
    places, position = game.lay_out(range(len(deck))), deal(game, deck)
    hidden = {name: pile.hidden for name, pile in position.piles.items()}
    for move in moves:
        position = play(game, position, move)
        hidden = {name: min(hidden[name], position.piles[name].hidden) for name in hidden}
    return [place for name, count in hidden.items() for place in places[name].cards[:count]]


@every_game
@settings(max_examples=4)
@given(data=st.data())
def test_decks_that_differ_only_in_unseen_cards_get_the_same_moves(game, data):
    seed = data.draw(st.integers(1, 2))
    deck, played = shuffle(game, str(seed)), playthrough(game, seed)
    # The last of these may show a card in which the decks differ.
    moves = played.moves[: data.draw(st.integers(1, max(1, len(played.moves))))]
    places, other = never_shown(game, deck, moves[:-1]), list(deck)
    for place, source in zip(places, data.draw(st.permutations(places[::-1])), strict=True):
        other[place] = deck[source]
    tables = [replay(game, deal(game, cards), moves[:-1]) for cards in (deck, other)]
    assert visible_piles(tables[0]) == visible_piles(tables[1])

    player = careful_player(game)
    again = (move for turn in turns(player, deal(game, other)) for move in turn.plan)
    assert tuple(islice(again, len(moves))) == moves
    assert round(player.chance(sight_of(deal(game, other))), 3) == played.chance


@every_game
def test_its_moves_can_be_submitted_and_end_as_it_says(game):
    for seed in (1, 2):
        played = playthrough(game, seed)
        assert len(played.moves) <= MAX_MOVES
        assert game.is_won(replay(game, opening(game, seed), played.moves)) == played.won


@every_game
def test_a_chance_is_the_same_whatever_was_asked_before(game):
    questions = [
        (sight_of(position), move)
        for position in islice(wander(game, 3, 30), 0, None, 6)
        for move in (None, *legal_moves(game, position)[:2])
    ]
    forwards, backwards = careful_player(game), careful_player(game)
    chances = [forwards.chance(*question) for question in questions]
    assert all(0 <= chance <= 1 for chance in chances)
    assert [backwards.chance(*question) for question in reversed(questions)] == chances[::-1]


INTERPRETED = """
import json, sys
from games.careful import careful_player
from games.catalog import GAMES
from games.engine import deal, replay
from games.moves import format_moves
from games.shuffle import shuffle
from games.sight import sight_of

for slug, seed, moves in json.loads(sys.argv[1]):
    game = GAMES[slug]
    sight = sight_of(replay(game, deal(game, shuffle(game, str(seed))), moves))
    player = careful_player(game)
    print(format_moves(player.plan(sight)), round(player.chance(sight), 6))
"""


def test_the_same_source_plays_the_same_interpreted(tmp_path):
    """Each family is asked late in a game, while a few cards are unseen, so that it is quick."""
    endgames = []
    for game in {game.family: game for game in reversed(GAMES.values())}.values():
        seed, won = first_winnable(game)
        position, moves = opening(game, seed), []
        for move in won.line[:-5]:
            position = play(game, position, move)
            if 0 < len(sight_of(position).unseen_cards) < 4:
                break
            moves.append(move)
        endgames.append((game.slug, seed, format_moves(moves)))
    interpreted = run_python(INTERPRETED, json.dumps(endgames), cwd=uncompiled_copy(tmp_path))
    assert interpreted.stdout == run_python(INTERPRETED, json.dumps(endgames), cwd=CHECKOUT).stdout
    assert len(interpreted.stdout.split()) >= 2 * len(endgames)
