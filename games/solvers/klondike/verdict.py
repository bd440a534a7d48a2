"""Decides whether a Klondike position can be won, with no regard for the length of the win.

The state is `search`'s two words. It forgets which twin a built card lies on: when one of two
face-up twins is bare, the run on the other can cross over, so either may be the bare one.

Turning one card, the whole talon is always in reach and its order does not matter. It is then
called the *reserve*. Cards in the reserve or at home are *spare*: they lose nothing by waiting
where they are, so they move only when another move calls for them.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, bit, count, drop_lowest, lowest, only_lowest
from cython.cimports.games.solvers.building.cardsets import (
    bases,
    higher_in_suit,
    lower_in_suit,
    next_home,
    pairs,
    ranks_down,
    ranks_up,
    safe_home,
    twins,
    with_room,
)
from cython.cimports.games.solvers.building.steps import COLUMN, HOME, step
from cython.cimports.games.solvers.klondike.search import KlondikeSearch

from games.solvers.outcome import UNLIMITED


class VerdictSearch(KlondikeSearch):
    def decides(self, temper: tuple[int, int, int], nodes: int = UNLIMITED) -> bool:
        """Search afresh, in the order of a temper: what three kinds of card add to a guess."""
        self.up_points, self.talon_points, self.unmoved_points = temper
        self.greedy(nodes=nodes)
        return self.proven or self.steps is not None

    def expand(self) -> cython.int:
        is_forced: cython.bint = self.find_steps()
        if is_forced or self.lenient.is_winnable(self.up, self.dealt):
            self._offer_each(self.to_column, COLUMN)
            self._offer_each(self.to_home, HOME)

    def find_steps(self) -> cython.bint:
        """Set `to_column` and `to_home`, the cards worth moving, and say if the step is forced.

        This looks at no face-down card.
        """
        self.read()
        reserve: Cards = self.talon if self.turn == 1 else 0
        reached: Cards = 0 if self.turn == 1 else self.reach()
        bare: Cards = with_room(self.up, self.built)
        wanted: Cards = next_home(self.home)
        safe: Cards = safe_home(self.home)

        # No win needs a safe card in a column, and taking one of these disturbs no other card.
        forced: Cards = wanted & safe & ((self.up & bare) | reserve | self._loose_end(reached))
        if forced:
            self.to_column, self.to_home = 0, only_lowest(forced)
            return True

        spare: Cards = reserve | (self.home & ~safe)
        movers: Cards = self.locked | (reached & ~safe)
        # A climber can go home once the rungs below it have, and its twin has taken any load.
        climbers: Cards = self._after(wanted, reserve) & self.up & (bare | twins(spare))
        rungs: Cards = reserve & lower_in_suit(climbers)
        # A spare card is built only as a mover's base, or as the twin that takes a climber's load.
        called: Cards = self._called(pairs(bases(movers) | climbers), spare & ~bare)
        covered_at_home: Cards = ranks_down(self.home, 1)  # only a top card can come back
        self.to_column = self.fitting(bare) & (movers | (called & ~covered_at_home))
        self.to_home = wanted & ((self.up & bare) | reached | rungs)
        return False

    def take(self, card: cython.int, target: cython.int) -> cython.void:
        """Write the state that follows a step into `child`."""
        self.move(card, target == HOME)
        # Draws alone lead from the start of a pass to these wastes and back, so they are one.
        talon_size: cython.int = count(self.child_dealt & self.talon_cards)
        if self.child_waste % self.turn == 0 or self.child_waste == talon_size:
            self.child.at[1] = self.child_dealt

    def guess(self) -> cython.int:
        return (
            self.up_points * count(self.child_up)
            + self.talon_points * count(self.child_dealt & self.talon_cards)
            + self.unmoved_points * count(self.child_dealt & ~self.talon_cards)
        )

    def _loose_end(self, reached: Cards) -> Cards:
        """The talon's last card, at the start of a pass: taking it hides no other card.

        Taking any other card shifts the cards after it, and may put one out of reach for good.
        """
        if self.waste or not reached:
            return 0
        return bit(self.turned.at[count(self.talon) - 1])

    def _after(self, wanted: Cards, reserve: Cards) -> Cards:
        """What the foundations would wait for, once they had taken all they can of the reserve."""
        while wanted & reserve:
            wanted = (wanted & ~reserve) | ranks_up(wanted & reserve, 1)
        return wanted

    def _called(self, needed: Cards, spare: Cards) -> Cards:
        """The needed cards that are spare, and the spare cards that have to be built before them.

        In any win, take the first move of a card that is not spare. The builds that it does not
        need can be made after it instead: they lead to the same table, highest rank first.
        """
        called: Cards = 0
        new: Cards = needed & spare
        while new:
            new |= higher_in_suit(new & self.home) & self.home
            called |= new
            new = pairs(bases(new)) & spare & ~called
        return called

    def _offer_each(self, cards: Cards, target: cython.int) -> cython.int:
        while cards:
            card: cython.int = lowest(cards)
            cards = drop_lowest(cards)
            self.take(card, target)
            self.offer(step(card, target), cost=1)
