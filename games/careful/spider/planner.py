"""Weighs the scout's best exits by playing on from each, with the unseen cards in supposed orders.

Its states are those of the solver's `rules`, made blind. A supposed card is put in only once it
would show, so a trial knows no more than a player would. Draws take their cards from the start of
the `order`, and turned cards come from its end, whichever column they are in.
"""

import cython
from cython.cimports.games.careful.spider.scout import LOST, WON, Scout
from cython.cimports.games.solvers.codes import rank_of
from cython.cimports.games.solvers.dice import Dice
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.spider.rules import UNSEEN, Column, Rules, breaks, last_card
from cython.cimports.games.solvers.words import Words

from games.careful.spider.outlook import Outlook
from games.careful.spider.weights import Effort, Weights
from games.families.spider import Spider
from games.sight import Sight
from games.solvers.outcome import Budget
from games.solvers.spider.rules import codes_in

LAST_RESORT = 60_000  # the states that it looks at before it gives up


class Planner:
    def __init__(self, game: Spider, sight: Sight, weights: Weights) -> None:
        meter, codes = Meter(Budget(seconds=None)), codes_in(game)
        self.cards = [codes[card] for card in sight.unseen_cards]
        self.cards.sort(key=lambda code: (rank_of(code), code))
        self.rules = Rules(meter, game, sight.table, blind=True)
        self.state = Words(meter, self.rules.columns + 1)
        self.order = Words(meter, len(self.cards) + 1)
        self.unseen = Words(meter, self.rules.ranks + 1)
        self.scout = Scout(meter, self.rules, weights, self.unseen)
        self.trial = Scout(meter, self.rules, weights, self.unseen)
        self.dice = Dice()

    def plan(self, effort: Effort) -> list[int]:
        """The steps to an exit, or none if it finds none."""
        self._suppose(0, 1)
        self.state.load(self.rules.start)
        self.scout.search(self.state.at, effort.nodes, effort.margin)
        if self.scout.cost == LOST:
            self.scout.search(self.state.at, LAST_RESORT, effort.margin)
        if self.scout.cost == LOST:
            return []
        ranked = sorted([(self.scout.exit_cost(way), way) for way in range(self.scout.exits.count)])
        totals = {
            way: 0
            for cost, way in ranked[: effort.rivals]
            if cost < self.scout.cost + effort.margin
        }
        rivals, tried = list(totals), 0
        while len(rivals) > 1:
            for sample in range(tried, tried + effort.samples):
                for way in rivals:
                    self._suppose(sample, effort.samples)
                    self.scout.leave(way, self.state.at)
                    totals[way] += self._trial_cost(way, effort)
            tried += effort.samples
            rivals = sorted(rivals, key=totals.__getitem__)[: (len(rivals) + 1) // 2]
        return self.scout.steps_to(rivals[0])

    def _trial_cost(self, way: int, effort: Effort) -> int:
        cost = self._play_on(
            effort.trial_nodes, effort.draw_depth if self.scout.draws else effort.depth
        )
        if cost == WON:
            cost = self.trial.appraiser.cost(self.state.at)
        elif cost == LOST:
            cost = self.trial.resting + effort.stuck
        elif self.trial.draws:
            self.trial._read(self.trial.exits.note(self.trial.best, 0) >> 14, self.state.at)
            cost = self.trial.resting_dig
        else:
            cost = min(cost, self.trial.resting_dig) if effort.stuck % 2 else cost
        return (100 - effort.trust) * cost + effort.trust * self.scout.exit_cost(way)

    def outlooks(self, step: int | None, samples: int, nodes: int) -> list[Outlook]:
        """One for each supposed order, after a `step` that shows a card."""
        found = []
        for sample in range(samples):
            self._suppose(sample, samples)
            self.state.load(self.rules.start)
            if step is not None:
                self.rules.play(self.state.at, step)
            self._play_on(nodes, 1)
            found.append(self._outlook())
        return found

    def play_out(self, sample: int, nodes: int) -> Outlook:
        """How a whole game ends, in a supposed order, if it always takes the cheapest exit."""
        self._suppose(sample, 1)
        self.state.load(self.rules.start)
        self._play_on(nodes, len(self.cards) + 1)
        return self._outlook()

    def _outlook(self) -> Outlook:
        stuck = self.trial.cost == LOST
        face_down = spaces = faults = 0
        for index in range(self.rules.columns):
            column: Column = self.state.at[index]
            spaces += not column
            faults += breaks(column)
            while column:
                face_down += last_card(column) == UNSEEN
                column = self.rules.beneath(column)
        return Outlook(
            winnable=True
            if self.trial.cost == WON
            else False
            if stuck and self.trial.is_thorough
            else None,
            stuck=stuck,
            cost=self.trial.resting_dig,
            rows=self.state.at[self.rules.columns],
            face_down=face_down,
            spaces=spaces,
            breaks=faults,
            cards=self.rules.cards_out(self.state.at),
        )

    def _suppose(self, sample: cython.int, samples: cython.int) -> cython.int:
        """Shuffle the unseen cards. Over `samples` orders, the first runs through the ranks."""
        count: cython.int = len(self.cards)
        index: cython.int
        for index in range(self.unseen.size):
            self.unseen.at[index] = 0
        for index in range(count):
            self.order.at[index] = self.cards[index]
            self.unseen.at[rank_of(self.order.at[index])] += 1
        self.unseen.at[0] = self.turned = count
        if count:
            self.dice.seed(sample)
            index = (sample % samples * count + self.dice.roll(count)) // samples
            self.order.at[index], self.order.at[count - 1] = (
                self.order.at[count - 1],
                self.order.at[index],
            )
            self.dice.shuffle(self.order.at, count - 1)
        return 0

    def _show(self) -> cython.int:
        """Put supposed cards in place of the unseen ones that end a column."""
        index: cython.int
        place: cython.int
        # Only a draw leaves every column so, unless the columns are fewer than three.
        dealt: cython.bint = True
        for index in range(self.rules.columns):
            dealt &= last_card(self.state.at[index]) == UNSEEN
        for index in range(self.rules.columns):
            place = self.state.at[self.rules.columns] * self.rules.columns + index if dealt else -1
            while last_card(self.state.at[index]) == UNSEEN:
                if place < 0:
                    place = self.turned = self.turned - 1
                self.state.at[index] = self.rules.turn_up(
                    self.state.at[index], self.order.at[place]
                )
                self.unseen.at[rank_of(self.order.at[place])] -= 1
                self.unseen.at[0] -= 1
                place = -1
        return 0

    def _play_on(self, nodes: cython.int, exits: cython.int) -> cython.int:
        """Take the cheapest exit so many times, and give the cost of the last."""
        whole: cython.bint = exits > 20
        for _ in range(exits):
            self._show()
            self.trial.search(self.state.at, nodes, 0)
            if self.trial.cost == LOST and whole:
                self.trial.search(self.state.at, 8 * nodes, 0)
            if self.trial.cost == LOST:
                break
            self.trial.leave(self.trial.best, self.state.at)
            if self.trial.cost == WON or (self.trial.draws and not whole):
                break
        return self.trial.cost
