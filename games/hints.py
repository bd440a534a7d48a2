"""Whether a game can still be won, by which move, or else how far back to go."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.adviser import Adviser, last_good
from games.engine import Moves, parsed, trail
from games.game import Game
from games.moves import Move
from games.solvers import Solved
from games.table import Position

SECONDS = 0.7  # of the one second that a hint may take, with replaying and answering


@dataclass(frozen=True)
class Hint:
    winnable: bool | None
    last_winnable: int | None = None  # the most moves after which a win is known
    line: tuple[Move, ...] = ()  # that win, from the opening

    @property
    def move(self) -> Move | None:
        return next(iter(self.line[self.last_winnable :]), None) if self.winnable else None


def find_hint(
    game: Game, opening: Position, moves: Moves, lines: Iterable[str], seconds: float = SECONDS
) -> Hint:
    """`lines` are known wins. With the last hint's among them, following hints always wins."""
    adviser = Adviser(game, opening, lines, seconds)
    positions, played = trail(game, opening, moves), parsed(moves)
    outcome = adviser.win_from(positions[-1], share=0.7)
    rest = outcome.line if isinstance(outcome, Solved) else None
    if outcome.winnable is None:
        rest = adviser.rejoin(positions[-1])
    if rest is not None:
        return Hint(True, len(played), played + rest)
    kept = last_winnable(adviser, positions)
    if kept is None:
        return Hint(outcome.winnable)
    return Hint(outcome.winnable, kept, played[:kept] + (adviser.known_win(positions[kept]) or ()))


def last_winnable(adviser: Adviser, positions: Sequence[Position]) -> int | None:
    """The last position, short of the final one, from which a win can be shown in time.

    Whatever comes before a winnable position is winnable too, so it can be bisected.
    """

    def is_winnable(index: int) -> bool:
        return adviser.win_from(positions[index], share=0.35).winnable is True

    known = (n for n in reversed(range(len(positions))) if adviser.known_win(positions[n]))
    start = next(known, 0)
    return last_good(positions, start, is_winnable) if is_winnable(start) else None
