"""Seeded games, with all that the Python engine says of each position, for conformance.js."""

import json
import random
from collections import Counter

from games.decks import parse_deck
from games.engine import deal, play
from games.errors import IllegalMove, UnreadableMove
from games.moves import DRAW, REDEAL, Action, Move, parse_move
from games.shuffle import shuffle
from games.table import FOUNDATION
from games.view import finishing_steps, position_view
from tests.scripts.node import shipped_deals

LONGEST_WALK = 150
MOST_IDLE_MOVES = 5
SHARE_OF_FINISHES = 0.05
TRIES_AT_A_POSITION = 2


class Recorder:
    def __init__(self, game):
        self.game, self.chance, self.tally = game, random.Random(game.slug), Counter()
        self.piles = [*(slot.id for slot in game.slots()), FOUNDATION, "w", "c1", "t99"]

    def games(self, positions):
        """A line of JSON for each: in turn a win, a win that strays, and two random games."""
        deals = shipped_deals(self.game)
        while self.tally["positions"] < positions or self.tally["games"] < 3:
            turn, kind = divmod(self.tally["games"], 4)
            shipped = deals[turn % len(deals)]
            cards, line = parse_deck(self.game, " ".join(shipped["deck"])), shipped["line"]
            if kind == 1:
                line = line[: self.chance.randrange(len(line))]
            elif kind > 1:
                cards, line = shuffle(self.game, f"{turn}-{kind}"), []
            steps = list(self._steps(deal(self.game, cards), line))
            self.tally["games"] += 1
            deck = [card.code for card in cards]
            yield json.dumps({"slug": self.game.slug, "deck": deck, "steps": steps}) + "\n"

    def _steps(self, position, line):
        shown, idle = {}, 0
        while True:
            view = position_view(self.game, position)
            legal, piles = view["legal_moves"], view["piles"]
            self.tally.update(["positions", view["status"]])
            self.tally["dead ends with moves"] += bool(view["dead_end"] and legal)
            move = None
            if position.move_count < len(line):
                move, idle = line[position.move_count], 0
            elif (
                legal and idle < MOST_IDLE_MOVES and position.move_count < len(line) + LONGEST_WALK
            ):
                move = self._choose(position, legal)
            yield view | {
                "piles": {name: pile for name, pile in piles.items() if shown.get(name) != pile},
                "tries": [self._try(position, legal) for _ in range(TRIES_AT_A_POSITION)],
                "finish": self._finish(position),
                "move": move,
            }
            if not move:
                return
            before, position = position, play(self.game, position, parse_move(move))
            is_idle = view["dead_end"] or self._outline(before) == self._outline(position)
            shown, idle = piles, idle + 1 if is_idle else 0

    def _outline(self, position):
        """What moves to and fro leave alone. They teach little, and their searches are long."""
        piles = position.piles
        return [pile.hidden if name[0] in "tc" else len(pile.cards) for name, pile in piles.items()]

    def _choose(self, position, legal):
        """Mostly a move that gets on, or random play would seldom reach the end of a game."""
        for move in self.chance.choices(legal, k=3):
            after = play(self.game, position, parse_move(move))
            if self._outline(after) != self._outline(position):
                break
        return move

    def _finish(self, position):
        """Of some positions. The scripts finish Klondike sooner, which finish.test.js checks."""
        if self.game.family == "klondike" or self.chance.random() > SHARE_OF_FINISHES:
            return None
        return [step["move"] for step in finishing_steps(self.game, position)]

    def _try(self, position, legal):
        """Any move at all, with the reason why it is refused, or None."""
        text = str(self._any_move(legal))
        try:
            play(self.game, position, parse_move(text))
        except UnreadableMove:
            return text, "unreadable"
        except IllegalMove as refusal:
            self.tally["illegal"] += 1
            return text, refusal.reason
        return text, None

    def _any_move(self, legal):
        pick, luck = self.chance.choice, self.chance.random()
        length = pick([1, 1, 1, 1, 2, 2, 3, 5])
        if luck < 0.1:
            return pick([DRAW, REDEAL])
        if luck < 0.4 and legal and (near := parse_move(pick(legal))).source:
            return near._replace(**pick([{"length": length}, {"target": pick(self.piles)}]))
        action = (
            Action.PAIR if luck > (0.7 if self.game.family == "pairs" else 0.95) else Action.SHIFT
        )
        target = pick([pick(self.piles)] * 4 + [FOUNDATION, "w"])
        return Move(action, pick(self.piles), target, length)
