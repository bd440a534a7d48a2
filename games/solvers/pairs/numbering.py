"""A pairs position with its cards numbered, and the way back from a search's steps to moves."""

from collections.abc import Sequence

from games.families.pairs import Pairs
from games.families.talon import talon
from games.moves import DRAW, REDEAL, Move, pair, shift
from games.solvers.bits import bit
from games.solvers.tableau import WORD_BITS, card_set, number_cards
from games.table import FOUNDATION, STOCK, WASTE, Position


class Numbering:
    """A *King*, in any deck, is a card that leaves alone. It counts as its own partner."""

    def __init__(self, game: Pairs, position: Position) -> None:
        if game.total - game.deck.top_rank not in (0, 1):
            raise ValueError(f"{game.name} has ranks that can never leave")
        self.total = game.total
        self.tableau = number_cards(game.layout)
        size = len(self.tableau.piles)
        turned = {number: card.rank for number, card in enumerate(talon(position), size)}
        self.ranks = self.tableau.ranks(position) | turned
        self.talon = range(size, size + len(turned))
        self.cursor = size + len(position.piles[WASTE].cards)
        self.redeals_left = game.passes - 1 - position.redeals
        self.cards = card_set(self.ranks)

    def of_rank(self, rank: int) -> int:
        return card_set(card for card, own in self.ranks.items() if own == rank)

    def partners(self) -> list[int]:
        """For each bit of a word, the cards that its card can leave with."""
        of_rank = [self.of_rank(rank) for rank in range(self.total)]
        partners = [0] * WORD_BITS
        for card, rank in self.ranks.items():
            is_king = rank == self.total
            partners[card] = bit(card) if is_king else of_rank[self.total - rank] & ~bit(card)
        return partners

    def kinds(self) -> list[list[int]]:
        """The cards in groups that have no partners outside: Kings, Aces and Queens, and so on."""
        kinds: list[list[int]] = [[] for _ in range(self.total // 2 + 1)]
        for card, rank in self.ranks.items():
            kinds[min(rank, self.total - rank)].append(card)
        return kinds

    def write(self, steps: Sequence[int]) -> list[Move]:
        """The moves for steps that each hold the numbers of two partners, in six bits apiece."""
        waste = list(range(self.talon.start, self.cursor))
        stock = list(reversed(range(self.cursor, self.talon.stop)))
        line = []
        for step in steps:
            cards = set(divmod(step, WORD_BITS))
            while any(card in self.talon for card in cards.difference(stock[-1:], waste[-1:])):
                line.append(self._advance(stock, waste))
            piles = [self._take(card, stock, waste) for card in cards]
            line.append(pair(*piles) if len(piles) == 2 else shift(piles[0], FOUNDATION))
        return line

    def _advance(self, stock: list[int], waste: list[int]) -> Move:
        if not stock:
            stock[:], waste[:] = waste[::-1], []
            return REDEAL
        card = stock.pop()
        if self.ranks[card] == self.total:
            return shift(STOCK, FOUNDATION)
        waste.append(card)
        return DRAW

    def _take(self, card: int, stock: list[int], waste: list[int]) -> str:
        """Remove a free card, and name its pile."""
        if card not in self.talon:
            return self.tableau.piles[card]
        name, pile = (STOCK, stock) if card in stock else (WASTE, waste)
        pile.pop()
        return name
