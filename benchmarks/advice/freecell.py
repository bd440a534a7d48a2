"""The tips of FreeCell's family, as rules."""

from games.families.building import builds_on, foundation_of
from games.families.freecell import FreeCell
from games.moves import Move
from games.table import FOUNDATION, Position


def cells(game: FreeCell, table: Position, move: Move) -> int | None:
    """Move a card from its column onto another card rather than to a cell."""
    if move.source not in game.tableau or move.target == FOUNDATION:
        return None
    return move.target in game.tableau


def dig(game: FreeCell, table: Position, move: Move) -> int | None:
    """Move from the column in which a card that can go home is under the fewest others."""
    if move.source not in game.tableau or move.target == FOUNDATION:
        return None
    for depth, card in enumerate(reversed(table.piles[move.source].cards)):
        if card.rank == len(table.piles[foundation_of(card.suit)].cards) + 1:
            return -depth
    return -len(game.ordered_deck)


def spaces(game: FreeCell, table: Position, move: Move) -> int | None:
    """Of the moves onto another card, make one that empties a column."""
    if move.source not in game.tableau or move.target not in game.tableau:
        return None
    if not table.piles[move.target].cards:
        return None
    return move.length == len(table.piles[move.source].cards)


def level(game: FreeCell, table: Position, move: Move) -> int | None:
    """Of the cards that can go home, send the lowest."""
    return -table.piles[move.source].top.rank if move.target == FOUNDATION else None


def whole_runs(game: FreeCell, table: Position, move: Move) -> int | None:
    """Between columns, move a run whole rather than split it."""
    if move.source not in game.tableau or move.target not in game.tableau:
        return None
    cards = table.piles[move.source].cards
    return move.length == len(cards) or not builds_on(cards[-move.length], cards[-move.length - 1])
