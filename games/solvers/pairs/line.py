"""Spells out the steps of a search as the moves that a player makes."""

from collections.abc import Iterable

from games.families.pairs import Pairs
from games.families.talon import talon
from games.moves import DRAW, REDEAL, Move, pair, shift
from games.solvers.tableau import number_cards
from games.table import FOUNDATION, STOCK, WASTE, Position


def spell_out(game: Pairs, position: Position, path: Iterable[int]) -> tuple[Move, ...]:
    """The moves that leave each set of cards in `path` in turn."""
    tableau = number_cards(game.layout)
    size = len(tableau.piles)
    cards = tableau.cards_left(position) | dict(enumerate(talon(position), size))
    kings = {number for number, card in cards.items() if card.rank == game.total}
    turned = size + len(position.piles[WASTE].cards)
    waste = [number for number in cards if size <= number < turned]
    stock = [number for number in reversed(cards) if number >= turned]
    left = set(cards)
    line = []
    for kept in path:
        gone = {number for number in left if not kept >> number & 1}
        left -= gone
        wanted = gone - kings or {number for number in gone if number >= size}
        while any(number >= size and number not in stock[-1:] + waste[-1:] for number in wanted):
            if not stock:
                stock, waste = waste[::-1], []
                line.append(REDEAL)
            elif stock[-1] in kings:
                stock.pop()
                line.append(shift(STOCK, FOUNDATION))
            else:
                waste.append(stock.pop())
                line.append(DRAW)
        names = []
        for number in wanted:
            if number < size:
                names.append(tableau.piles[number])
            elif number in stock:
                names.append(STOCK)
                stock.pop()
            else:
                names.append(WASTE)
                waste.pop()
        if names:
            line.append(pair(*names) if len(names) == 2 else shift(names[0], FOUNDATION))
        line += [
            shift(tableau.piles[king], FOUNDATION)
            for king in sorted(gone & kings, reverse=True)
            if king < size
        ]
    return tuple(line)
