"""Where a game went wrong: the move that lost it, and the move that gave up par."""

from dataclasses import dataclass

from games.adviser import Adviser, last_good
from games.engine import Moves, parsed, trail
from games.game import Game
from games.hints import last_winnable
from games.moves import Move
from games.solvers import Solved
from games.table import Position

SECONDS = 2.0


@dataclass(frozen=True)
class Slip:
    index: int
    move: Move
    better: Move
    proven: bool  # otherwise the solver only failed to find a way on from `move`


@dataclass(frozen=True)
class Review:
    move_count: int
    won: bool
    winnable: bool | None
    lost_at: Slip | None = None
    behind_at: Slip | None = None


def review(
    game: Game, opening: Position, moves: Moves, best_line: str, seconds: float = SECONDS
) -> Review:
    adviser = Adviser(game, opening, [best_line], seconds)
    positions, played = trail(game, opening, moves), parsed(moves)
    winnable = adviser.win_from(positions[-1], share=0.3).winnable
    lost_at = behind_at = None
    if not winnable and (kept := last_winnable(adviser, positions)) is not None:
        proven = adviser.win_from(positions[kept + 1], share=0.3).winnable is False
        lost_at = _slip(adviser, positions[kept], played, kept, proven)
    elif winnable and best_line:
        behind_at = _fall_behind(adviser, positions, played, par=len(parsed(best_line)))
    return Review(len(played), game.is_won(positions[-1]), winnable, lost_at, behind_at)


def _fall_behind(
    adviser: Adviser, positions: list[Position], played: tuple[Move, ...], par: int
) -> Slip | None:
    """Once par is out of reach it stays so, which lets the game be bisected."""
    proven_behind = set()

    def is_known_in_reach(index: int) -> bool:
        rest = adviser.known_win(positions[index])
        return rest is not None and index + len(rest) <= par

    def is_in_reach(index: int) -> bool:
        if index > par:
            proven_behind.add(index)
        elif not is_known_in_reach(index):
            outcome = adviser.best_win_from(positions[index], share=0.3)
            if outcome.winnable is False or (isinstance(outcome, Solved) and outcome.shortest):
                proven_behind.add(index)
        return is_known_in_reach(index)

    if is_in_reach(len(played)):
        return None
    start = max(filter(is_known_in_reach, range(len(played))))
    kept = last_good(positions, start, is_in_reach)
    return _slip(adviser, positions[kept], played, kept, kept + 1 in proven_behind)


def _slip(
    adviser: Adviser, position: Position, played: tuple[Move, ...], index: int, proven: bool
) -> Slip | None:
    win = adviser.known_win(position)
    return Slip(index, played[index], win[0], proven) if win else None
