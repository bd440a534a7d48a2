"""The tips of the pyramids, as rules."""

from functools import cache

from games.families.pairs import Pairs
from games.moves import DRAW, Action, Move
from games.table import Position


def kings(game: Pairs, table: Position, move: Move) -> int | None:
    """Remove a King before any other move."""
    return move.action is Action.SHIFT


def pyramid_first(game: Pairs, table: Position, move: Move) -> int | None:
    """Of the pairs, take one with most cards of the pyramid."""
    return len(_places(game, move)) if move.action is Action.PAIR else None


def blockers(game: Pairs, table: Position, move: Move) -> int | None:
    """Of the pairs with the stock or the waste, take the card that holds up most partners."""
    if not _takes_one_place(game, move):
        return None
    partner = game.total - table.piles[move.source].top.rank
    return sum(table.piles[name].top.rank == partner for name in _held_up(game, move.source))


def wide_cards(game: Pairs, table: Position, move: Move) -> int | None:
    """Of the pairs with the stock or the waste, take the card that holds up most others."""
    if not _takes_one_place(game, move):
        return None
    return len(_held_up(game, move.source))


def take_pairs(game: Pairs, table: Position, move: Move) -> int | None:
    """Pair a card of the pyramid rather than draw."""
    if move == DRAW:
        return False
    return True if move.action is Action.PAIR and _places(game, move) else None


def open_cards(game: Pairs, table: Position, move: Move) -> int | None:
    """Of the pairs with the stock or the waste, take the one that frees most cards."""
    if not _takes_one_place(game, move):
        return None
    return sum(
        [cover for cover in covers if table.piles[cover].cards] == [move.source]
        for covers in game.layout.covers.values()
    )


def _places(game: Pairs, move: Move) -> list[str]:
    return [name for name in (move.source, move.target) if name in game.tableau]


def _takes_one_place(game: Pairs, move: Move) -> bool:
    return move.action is Action.PAIR and len(_places(game, move)) == 1


@cache
def _held_up(game: Pairs, place: str) -> frozenset[str]:
    """The places that cannot be freed until this one is empty."""
    covered = [name for name, covers in game.layout.covers.items() if place in covers]
    return frozenset(covered).union(*(_held_up(game, name) for name in covered))
