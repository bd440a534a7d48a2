import random
import re

import pytest

from games.catalog import GAMES
from games.engine import deal, legal_moves, play
from games.labels import labelled_moves
from games.language import card_name, speaking
from games.shuffle import shuffle
from games.table import Pile, Position


def table(slug, **piles):
    """Cards after a slash lie face up, and other piles are empty."""
    game = GAMES[slug]
    laid = dict.fromkeys((slot.id for slot in game.slots()), Pile())
    for name, text in piles.items():
        cards = tuple(game.deck.cards[code] for code in text.replace("/", " ").split())
        laid[name] = Pile(cards, len(text.rpartition("/")[0].split()))
    return game, Position(laid)


@pytest.mark.parametrize(
    ("slug", "piles", "move", "english", "italian"),
    [
        ("marina-golf", {"t1": "5S", "w": "6S"}, "t1-w",
         "5 of {S} onto the waste", "5 di {S} sugli scarti"),
        ("klondike", {"t1": "JS", "t2": "2C/QH"}, "t1-t2",
         "Jack of Spades onto the Queen of Hearts", "Jack di Picche sopra la Donna di Cuori"),
        ("klondike", {"t1": "7S 6H 5C", "t2": "8D"}, "t1-t2:3",
         "Run of 3 from the 7 of Spades onto the 8 of Diamonds",
         "Scala di 3 con in testa il 7 di Picche sopra l’8 di Quadri"),
        ("klondike", {"w": "KC"}, "w-t4",
         "King of Clubs into empty column 4", "Re di Fiori nella colonna vuota 4"),
        ("klondike", {"w": "AC"}, "w-f",
         "Ace of Clubs to its foundation", "Asso di Fiori sulla sua base"),
        ("klondike", {"w": "2C"}, "redeal", "Turn the waste over", "Rigira gli scarti"),
        ("klondike", {"s": "2C 3C/"}, "draw", "Draw a card", "Pesca una carta"),
        ("klondike-three", {"s": "2C 3C/"}, "draw", "Draw 2 cards", "Pesca 2 carte"),
        ("two-balconies", {"t1": "5S"}, "t1-c2",
         "5 of {S} into cell 2", "5 di {S} nella cella 2"),
        ("pyramid-thirteen", {"t28": "AS", "w": "QH"}, "t28+w",
         "Remove the Ace of Spades and the Queen of Hearts",
         "Togli l’Asso di Picche e la Donna di Cuori"),
        ("pyramid-thirteen", {"t28": "KS"}, "t28-f",
         "Remove the King of Spades", "Togli il Re di Picche"),
        ("spider-one", {"t1": "5S", "t10": "6S"}, "t1-t10",
         "5 of Spades (column 1) onto the 6 of Spades (column 10)",
         "5 di Picche (colonna 1) sopra il 6 di Picche (colonna 10)"),
    ],
)  # fmt: skip
def test_a_label(slug, piles, move, english, italian):
    game, position = table(slug, **piles)
    suits = {"french": ("Spades", "Picche"), "italian": ("Swords", "Spade")}[game.deck.name]
    assert labelled_moves(game, position)[move] == english.format(S=suits[0])
    with speaking("it"):
        assert labelled_moves(game, position)[move] == italian.format(S=suits[1])


def with_other_hidden_cards(position, dice):
    hidden = [card for pile in position.piles.values() for card in pile.cards[: pile.hidden]]
    dice.shuffle(hidden)
    piles = {
        name: Pile((*(hidden.pop() for _ in range(pile.hidden)), *pile.face_up), pile.hidden)
        for name, pile in position.piles.items()
    }
    return position._replace(piles=piles)


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_legal_move_has_its_own_and_none_tells_of_a_hidden_card(game, language):
    dice, position = random.Random(1), deal(game, shuffle(game, "labels"))
    with speaking(language):
        names = {card: card_name(card) for card in game.ordered_deck}
        while (moves := legal_moves(game, position)) and position.move_count < 80:
            labels = labelled_moves(game, position)
            assert list(labels) == [str(move) for move in moves]
            assert len(set(labels.values())) == len(moves)
            assert labels == labelled_moves(game, with_other_hidden_cards(position, dice))
            showing = {card for pile in position.piles.values() for card in pile.face_up}
            said = "\n".join(labels.values())
            assert {card for card in names if re.search(rf"\b{names[card]}", said)} <= showing
            position = play(game, position, dice.choice(moves))
