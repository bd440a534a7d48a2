"""Whether a game can still be won, by which move, or else how far back to go."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.adviser import Adviser, last_shown_good
from games.engine import Moves
from games.game import Game
from games.moves import Move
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
    positions, played = adviser.follow(moves)
    winnable = adviser.win_from(positions[-1], share=0.7).winnable
    if winnable is None and (rest := adviser.rejoin(positions[-1])) is not None:
        return Hint(True, len(played), played + rest)
    if (kept := last_winnable(adviser, positions)) is None:
        return Hint(winnable)
    line = played[:kept] + (adviser.known_win(positions[kept]) or ())
    return Hint(kept == len(played) or winnable, kept, line)


def last_winnable(adviser: Adviser, positions: Sequence[Position]) -> int | None:
    """The last position from which a win can be shown in time. Search the final one first.

    Whatever comes before a winnable position is winnable too, so it can be bisected.
    """
    return last_shown_good(
        positions,
        is_known_good=lambda index: adviser.moves_to_win(positions[index]) is not None,
        search=lambda index: adviser.win_from(positions[index], share=0.35),
    )
