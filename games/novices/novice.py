"""A player who knows the rules and a few rules of thumb, and never looks ahead.

At each turn its family offers the moves that it notices, each with an *appeal*, and seeded dice
pick one in proportion. It reads no face-down card. The engine would be a hundred times too slow
for this, so it has a table of its own, and the tests replay its games through the engine.

Piles are numbered in the order of the game's slots, which puts the tableau first. A card is a
byte: whether it is red, its suit (2 bits) and its rank (4). A step is a source (6 bits), a target
(6) and a length (4).
"""

import cython
from cython.cimports.games.solvers.machine import scramble

from games.game import Game
from games.moves import DRAW, REDEAL, Move, pair, shift
from games.table import FOUNDATION, STOCK, WASTE, Position

NOWHERE = 31  # a pile that is always empty
DRAWS = 32  # as a source
REDEALS = 33
RANK = 0x0F
SUIT = 0x30
RED = 0x40
LONGEST_GAME = cython.declare(cython.int, 600)


class Novice:
    """A family writes `consider`, `make` and `distance`."""

    def __init__(self, game: Game, opening: Position) -> None:
        if not cython.compiled:
            self.cards, self.first_cards = ([[0] * 104 for _ in range(32)] for _ in range(2))
            self.height, self.hidden, self.first_height, self.first_hidden = (
                [0] * 32 for _ in range(4)
            )
            self.line, self.best_line = [0] * LONGEST_GAME, [0] * LONGEST_GAME
        self.names = tuple([slot.id for slot in game.slots()])
        self.columns, self.ranks = len(game.tableau), game.deck.top_rank
        self.stock = self.names.index(STOCK) if STOCK in self.names else NOWHERE
        self.waste = self.names.index(WASTE) if WASTE in self.names else NOWHERE
        self.pairs_cards = False
        self.appeal = self.played = self.idle = 0
        suits = list(game.deck.suits)
        for number, name in enumerate(self.names):
            pile = opening.piles[name]
            self.first_height[number], self.first_hidden[number] = len(pile.cards), pile.hidden
            for place, card in enumerate(pile.cards):
                code = card.red * RED | suits.index(card.suit) << 4 | card.rank
                self.first_cards[number][place] = code

    def consider(self) -> cython.void:
        """Offer the moves that catch the eye. Offering none gives the game up."""

    def make(self, source: cython.int, target: cython.int, length: cython.int) -> cython.void:
        """Make a move that was offered."""

    def distance(self) -> cython.int:
        """How much is left to do. Zero if and only if the game is won."""
        return 0

    def progress(self, attempt: cython.int, undos: cython.int = 0) -> float:
        """How far one attempt gets, up to 1 for a win. Its number seeds the dice.

        With `undos`, a lost game is that many times taken back to a random point and played on.
        """
        with cython.nogil:
            left: cython.int = self._attempt(attempt, undos)
        return max(0.0, 1.0 - float(left) / self.first_distance)

    def moves(self) -> list[Move]:
        """The game that was played last."""
        return [self._move(self.line[index]) for index in range(self.played)]

    def offer(
        self, source: cython.int, target: cython.int, length: cython.int, appeal: cython.int
    ) -> cython.void:
        self.appeal += appeal
        if self._roll(self.appeal) < appeal:
            self.choice = source << 10 | target << 4 | length

    def top(self, pile: cython.int) -> cython.int:
        """The pile's last card, or 0."""
        return self.cards[pile][self.height[pile] - 1] if self.height[pile] else 0

    def carry(self, source: cython.int, target: cython.int, length: cython.int) -> cython.void:
        index: cython.int
        self.height[source] -= length
        for index in range(length):
            self.cards[target][self.height[target]] = self.cards[source][
                self.height[source] + index
            ]
            self.height[target] += 1
        self.hidden[source] = max(0, min(self.hidden[source], self.height[source] - 1))

    def turn_waste_over(self) -> cython.void:
        self.redeals += 1
        while self.height[self.waste]:
            self.carry(self.waste, self.stock, 1)

    def _move(self, step: int) -> Move:
        source, target, length = step >> 10, step >> 4 & 63, step & 15
        if source in (DRAWS, REDEALS):
            return DRAW if source == DRAWS else REDEAL
        if self.names[target].startswith(FOUNDATION):
            return shift(self.names[source], FOUNDATION)
        if self.pairs_cards:
            return pair(self.names[source], self.names[target])
        return shift(self.names[source], self.names[target], length)

    def _attempt(self, number: cython.int, undos: cython.int) -> cython.int:
        self.dice = scramble(number + 1) >> 8
        self._set_up()
        self.first_distance = self.distance()
        least: cython.int = 2**30
        length: cython.int = 0
        index: cython.int
        while least and undos >= 0:
            undos -= 1
            left: cython.int = self._play_on(self._roll(length))
            if left <= least:
                least, length = left, self.played
                for index in range(length):
                    self.best_line[index] = self.line[index]
        return least

    def _play_on(self, kept: cython.int) -> cython.int:
        """Keep the first moves of the best game so far, and play from there to an end."""
        self._set_up()
        while self.played < kept:
            self._play(self.best_line[self.played])
        while self.played < LONGEST_GAME:
            self.appeal = 0
            self.consider()
            if not self.appeal:
                break
            self._play(self.choice)
        return self.distance()

    def _play(self, step: cython.int) -> cython.void:
        self.line[self.played] = step
        self.played += 1
        self.idle = self.idle + 1 if step >> 10 >= DRAWS else 0
        self.make(step >> 10, step >> 4 & 63, step & 15)

    def _set_up(self) -> cython.void:
        self.played = self.redeals = self.idle = 0
        pile: cython.int
        place: cython.int
        for pile in range(32):
            self.height[pile], self.hidden[pile] = self.first_height[pile], self.first_hidden[pile]
            for place in range(self.height[pile]):
                self.cards[pile][place] = self.first_cards[pile][place]

    def _roll(self, sides: cython.int) -> cython.int:
        self.dice += 1
        return (scramble(scramble(self.dice)) >> 32) * sides >> 32
