"""The tips of the one up, one down games, as rules."""

from collections.abc import Iterator

from games.cards import ACE
from games.families.golf import Golf
from games.moves import DRAW, Move
from games.table import WASTE, Position


def chains(game: Golf, table: Position, move: Move) -> int | None:
    """Of the cards that fit, play the one that starts the longest chain in sight."""
    return None if move == DRAW else max(map(len, _chains_from(game, table, move)))


def forks(game: Golf, table: Position, move: Move) -> int | None:
    """With a card above and a card below, go the way that can come back for the other."""
    if move == DRAW:
        return None
    rank = table.piles[move.source].top.rank
    other = 2 * table.piles[WASTE].top.rank - rank
    if other not in _free_ranks(game, table):
        return None
    return any(other in chain for chain in _chains_from(game, table, move))


def ends(game: Golf, table: Position, move: Move) -> int | None:
    """Of the cards that fit, play an Ace or one of the highest rank."""
    if move == DRAW:
        return None
    return table.piles[move.source].top.rank in (ACE, game.deck.top_rank)


def even_columns(game: Golf, table: Position, move: Move) -> int | None:
    """Of two cards of one rank, play the one in the taller column."""
    return len(table.piles[move.source].cards) if _has_twin(game, table, move) else None


def clock(game: Golf, table: Position, move: Move) -> int | None:
    """Play rather than draw."""
    return move != DRAW


def crowded_ranks(game: Golf, table: Position, move: Move) -> int | None:
    """Of the cards that fit, play the rank of which the table shows most."""
    if move == DRAW:
        return None
    ranks = [card.rank for name in game.tableau for card in table.piles[name].face_up]
    return ranks.count(table.piles[move.source].top.rank)


def turn_cards(game: Golf, table: Position, move: Move) -> int | None:
    """Of the cards that fit, play the one that turns most cards face up."""
    if move == DRAW:
        return None
    return sum(
        [cover for cover in covers if table.piles[cover].cards] == [move.source]
        for covers in game.layout.covers.values()
    )


def low_rows(game: Golf, table: Position, move: Move) -> int | None:
    """Of the cards that fit, play the one that is furthest from the summits."""
    if move == DRAW:
        return None
    return next(round(2 * slot.y) for slot in game.layout.slots if slot.id == move.source)


def _chains_from(game: Golf, table: Position, move: Move) -> Iterator[tuple[int, ...]]:
    """The ranks of every chain that starts with the move, among the cards now face up."""

    def onward(piles: list[tuple[int, ...]], taken: int) -> Iterator[tuple[int, ...]]:
        *under, rank = piles[taken]
        left = [*piles[:taken], tuple(under), *piles[taken + 1 :]]
        yield (rank,)
        for index, pile in enumerate(left):
            if pile and game.are_neighbours(rank, pile[-1]):
                yield from ((rank, *chain) for chain in onward(left, index))

    piles = [tuple(card.rank for card in table.piles[name].face_up) for name in game.tableau]
    return onward(piles, game.tableau.index(move.source))


def _free_ranks(game: Golf, table: Position) -> list[int]:
    return [table.piles[name].top.rank for name in game.tableau if table.piles[name].face_up]


def _has_twin(game: Golf, table: Position, move: Move) -> bool:
    return move != DRAW and _free_ranks(game, table).count(table.piles[move.source].top.rank) > 1
