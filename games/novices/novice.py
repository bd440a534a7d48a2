"""A player who knows the rules and a few rules of thumb, and never looks ahead.

At each turn its family offers the moves that it notices, each with an *appeal*, and seeded dice
pick one in proportion. It reads no face-down card. The engine would be a hundred times too slow
for this, so it has a table of its own, and the tests replay its games through the engine.

Piles are numbered in the order of the game's slots, which puts the tableau first. A card is a
byte (see `code_of`), plus `RED` if it is red, and a step is a `shift_step`.

The `scale` in each game's text was calibrated with these appeals, and has to follow any change.
"""

import cython
from cython.cimports.games.solvers.codes import code_of, length_of, shift_step, source_of, target_of
from cython.cimports.games.solvers.dice import Dice

from games.game import Game
from games.moves import DRAW, REDEAL, Move, pair, shift
from games.table import FOUNDATION, STOCK, WASTE, Position

PILES, MOST_CARDS, LONGEST_GAME = 32, 104, 600  # the sizes of the arrays in novice.pxd
NOWHERE = PILES - 1  # a pile that is always empty
DRAWS, REDEALS = PILES, PILES + 1  # as sources
RED = code_of(4, 0)  # a bit above every suit


class Novice:
    """A family writes `consider` and `distance`, and `make` if it has moves of its own."""

    def __init__(self, game: Game, opening: Position) -> None:
        if not cython.compiled:
            self.cards = [[0] * MOST_CARDS for _ in range(PILES)]
            self.first_cards = [[0] * MOST_CARDS for _ in range(PILES)]
            self.height, self.first_height = [0] * PILES, [0] * PILES
            self.hidden, self.first_hidden = [0] * PILES, [0] * PILES
            self.line, self.best_line = [0] * LONGEST_GAME, [0] * LONGEST_GAME
        self.names = tuple([slot.id for slot in game.slots()])
        self.columns, self.ranks = len(game.tableau), game.deck.top_rank
        self.stock = self.names.index(STOCK) if STOCK in self.names else NOWHERE
        self.waste = self.names.index(WASTE) if WASTE in self.names else NOWHERE
        self.pairs_cards, self.turn = False, 1
        self.appeal = self.played = self.idle = 0
        self.dice = Dice()
        suits = list(game.deck.suits)
        for number, name in enumerate(self.names):
            pile = opening.piles[name]
            self.first_height[number], self.first_hidden[number] = len(pile.cards), pile.hidden
            for place, card in enumerate(pile.cards):
                code = code_of(suits.index(card.suit), card.rank) + card.red * RED
                self.first_cards[number][place] = code

    def consider(self) -> cython.void:
        """Offer the moves that catch the eye. Offering none gives the game up."""

    def make(self, source: cython.int, target: cython.int, length: cython.int) -> cython.void:
        """Make a move that was offered."""
        if source == DRAWS:
            self._turn_cards(self.stock, self.waste, min(self.turn, self.height[self.stock]))
        elif source == REDEALS:
            self.redeals += 1
            self._turn_cards(self.waste, self.stock, self.height[self.waste])
        else:
            self.carry(source, target, length)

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
        """Each move takes over by its share of the appeal so far, so all stay in proportion."""
        self.appeal += appeal
        if self.dice.roll(self.appeal) < appeal:
            self.choice = shift_step(source, target, length)

    def top(self, pile: cython.int) -> cython.int:
        """The pile's last card, or 0."""
        return self.cards[pile][self.height[pile] - 1] if self.height[pile] else 0

    def builds_on(self, card: cython.int, base: cython.int) -> cython.bint:
        """Whether the two make a run: down in one suit, unless the family says otherwise."""
        return card + 1 == base

    def run_length(self, pile: cython.int) -> cython.int:
        place: cython.int = self.height[pile] - 1
        while place > self.hidden[pile] and self.builds_on(
            self.cards[pile][place], self.cards[pile][place - 1]
        ):
            place -= 1
        return self.height[pile] - place

    def carry(self, source: cython.int, target: cython.int, length: cython.int) -> cython.void:
        index: cython.int
        self.height[source] -= length
        for index in range(length):
            card: cython.int = self.cards[source][self.height[source] + index]
            self.cards[target][self.height[target]] = card
            self.height[target] += 1
        self.hidden[source] = max(0, min(self.hidden[source], self.height[source] - 1))

    def _turn_cards(self, source: cython.int, target: cython.int, count: cython.int) -> cython.void:
        for _card in range(count):
            self.carry(source, target, 1)

    def _move(self, step: int) -> Move:
        source, target, length = source_of(step), target_of(step), length_of(step)
        if source in (DRAWS, REDEALS):
            return DRAW if source == DRAWS else REDEAL
        if self.names[target].startswith(FOUNDATION):
            return shift(self.names[source], FOUNDATION)
        if self.pairs_cards:
            return pair(self.names[source], self.names[target])
        return shift(self.names[source], self.names[target], length)

    def _attempt(self, number: cython.int, undos: cython.int) -> cython.int:
        self.dice.seed(number)
        self._set_up()
        self.first_distance = self.distance()
        least: cython.int = 2**30  # farther than any game
        length: cython.int = 0
        while least and undos >= 0:
            undos -= 1
            left: cython.int = self._play_on(self.dice.roll(length))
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
        self.idle = self.idle + 1 if source_of(step) >= DRAWS else 0
        self.make(source_of(step), target_of(step), length_of(step))

    def _set_up(self) -> cython.void:
        self.played = self.redeals = self.idle = 0
        for pile in range(PILES):
            self.height[pile], self.hidden[pile] = self.first_height[pile], self.first_hidden[pile]
            for place in range(self.height[pile]):
                self.cards[pile][place] = self.first_cards[pile][place]
