"""A golf position as the tables that a sweep looks things up in."""

from games.families.golf import Golf
from games.solvers.bits import bit
from games.solvers.tableau import WORD_BITS, card_set, number_cards
from games.table import STOCK, WASTE, Position

RANKS = 16  # room for every rank, with one that no card has at either end


class Lookups:
    def __init__(self, game: Golf, position: Position) -> None:
        self.game = game
        self.tableau = number_cards(game.layout)
        ranks = self.tableau.ranks(position)
        self.cards = card_set(ranks)
        self.ranks = [ranks.get(card, 0) for card in range(WORD_BITS)]

        # The rank on the waste now, and after each draw.
        self.turned = [position.piles[WASTE].top.rank]
        self.turned += [card.rank for card in reversed(position.piles[STOCK].cards)]

        self.lower = [max(rank - 1, 0) for rank in range(RANKS)]
        self.higher = [(rank + 1) % RANKS for rank in range(RANKS)]
        if game.wraps:
            self.lower[1], self.higher[game.deck.top_rank] = game.deck.top_rank, 1

        # For each rank, a bit for every number of draws after which it can be played.
        self.fits = [0] * RANKS
        for drawn, rank in enumerate(self.turned):
            self.fits[self.lower[rank]] |= bit(drawn)
            self.fits[self.higher[rank]] |= bit(drawn)
