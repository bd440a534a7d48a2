"""One solve: it runs the searches that it is asked to, and holds the best of what they find."""

from games.families.spider import Spider
from games.moves import DRAW, Move, shift
from games.solvers.codes import length_of, source_of, target_of
from games.solvers.meter import Meter
from games.solvers.outcome import Outcome, Solved, Unknown, Unwinnable
from games.solvers.spider.beam import Beam
from games.solvers.spider.detours import straighten
from games.solvers.spider.proof import Proof
from games.solvers.spider.rules import Rules
from games.solvers.spider.weights import weights_for
from games.table import Position

PROOF_PACE = 8  # charging for moves keeps a win that turns up on the way from wandering


class Attempt:
    """`line` is the best win so far. Once the answer is settled, it looks no further."""

    def __init__(self, meter: Meter, game: Spider, position: Position, first: bool) -> None:
        self.meter, self.game, self.position, self.first = meter, game, position, first
        self.proof = Proof(meter, self._new_rules())
        self.line: list[int] = []

    def look_for_win(self, width: int) -> None:
        if self._is_settled():
            return
        weights = weights_for(self.game, width, has_win=bool(self.line))
        beam = Beam(self.meter, self._new_rules(), weights, width)
        try:
            beam.run()
        finally:
            self._consider(beam.line())

    def look_for_proof(self, nodes: int) -> None:
        """That there is no win or, once there is one, that none is shorter."""
        if self._is_settled():
            return
        try:
            if self.line:
                self.proof.exact(nodes)
            else:
                self.proof.greedy(PROOF_PACE, nodes)
        finally:
            self._consider(self.proof.line())

    def outcome(self) -> Outcome:
        if self.line:
            return Solved(moves_of(self.game, self.line), shortest=self.proof.proven)
        return Unwinnable() if self.proof.proven else Unknown()

    def _is_settled(self) -> bool:
        return self.proof.proven or (self.first and bool(self.line))

    def _new_rules(self) -> Rules:
        """They remember every column that they meet, so each search has its own."""
        return Rules(self.meter, self.game, self.position)

    def _consider(self, line: list[int]) -> None:
        if line:
            line = straighten(self.game, self.position, line)
            self.line = min(self.line or line, line, key=len)
            self.proof.beat(len(self.line))


def moves_of(game: Spider, steps: list[int]) -> tuple[Move, ...]:
    return tuple(
        shift(game.tableau[source_of(step)], game.tableau[target_of(step)], length_of(step))
        if length_of(step)
        else DRAW
        for step in steps
    )
