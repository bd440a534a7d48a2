"""Legal moves in words, for a button or a chat. A label names only cards that lie face up."""

from games.cards import Card
from games.engine import legal_moves, play
from games.game import Game
from games.language import _, card_name, the
from games.moves import Action, Move
from games.table import FOUNDATION, STOCK, WASTE, Position


def labelled_moves(game: Game, position: Position) -> dict[str, str]:
    """Each legal move's label, by its notation. No two are the same."""
    return {str(move): _label(game, position, move) for move in legal_moves(game, position)}


def _label(game: Game, position: Position, move: Move) -> str:
    if move.action is Action.DRAW:
        return _draw_label(game, position, move)
    if move.action is Action.REDEAL:
        return _("Turn the waste over")
    card = position.piles[move.source].face_up[-move.length]
    if move.action is Action.PAIR:
        other = position.piles[move.target].face_up[-1]
        return _("Remove {card} and {other}").format(card=the(card), other=the(other))
    if move.target == FOUNDATION and FOUNDATION in position.piles:  # one heap, for every suit
        return _("Remove {card}").format(card=the(card))
    return _shift_label(game, position, move, card)


def _draw_label(game: Game, position: Position, move: Move) -> str:
    if WASTE not in position.piles:
        return _("Deal a card to every column")
    left = play(game, position, move).piles[STOCK].cards
    count = len(position.piles[STOCK].cards) - len(left)
    return _("Draw a card") if count == 1 else _("Draw {count} cards").format(count=count)


def _shift_label(game: Game, position: Position, move: Move, card: Card) -> str:
    cards = _placed(game, card_name(card), move.source)
    if move.length > 1:
        cards = _("Run of {count} from {card}").format(
            count=move.length, card=_placed(game, the(card), move.source)
        )
    if move.target == FOUNDATION:
        return _("{cards} to its foundation").format(cards=cards)
    if move.target == WASTE:
        return _("{cards} onto the waste").format(cards=cards)
    number = move.target[1:]
    if move.target not in game.tableau:
        return _("{cards} into cell {number}").format(cards=cards, number=number)
    if not (column := position.piles[move.target].face_up):
        return _("{cards} into empty column {number}").format(cards=cards, number=number)
    base = _placed(game, the(column[-1]), move.target)
    return _("{cards} onto {base}").format(cards=cards, base=base)


def _placed(game: Game, name: str, column: str) -> str:
    """Where a deck has two of a card, its column says which."""
    if len(game.ordered_deck) == len(set(game.ordered_deck)):
        return name
    return _("{card} (column {number})").format(card=name, number=column[1:])
