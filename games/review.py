"""Where a game went wrong: the move that lost it, and the move that gave up par."""

from dataclasses import dataclass

from games.adviser import Adviser, last_shown_good
from games.engine import Moves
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
    par: int | None = None


def review(
    game: Game, opening: Position, moves: Moves, best_line: str, seconds: float = SECONDS
) -> Review:
    adviser = Adviser(game, opening, [], seconds)
    par = adviser.study(best_line)
    positions, played = adviser.follow(moves)
    winnable = adviser.win_from(positions[-1], share=0.3).winnable
    kept = last_winnable(adviser, positions)
    if kept == len(played):
        behind_at = None if par is None else _fall_behind(adviser, positions, played, par)
        return Review(len(played), game.is_won(positions[-1]), True, None, behind_at, par)
    lost_at = None
    if kept is not None:
        proven = adviser.is_proven_lost(positions[kept + 1])
        lost_at = _slip(adviser, positions[kept], played, kept, proven)
    return Review(len(played), False, winnable, lost_at, par=par)


def _fall_behind(
    adviser: Adviser, positions: list[Position], played: tuple[Move, ...], par: int
) -> Slip | None:
    """Once par is out of reach it stays so, which lets the game be bisected."""
    settled = set()  # nothing shorter than what is known can be found from these

    def is_known_in_reach(index: int) -> bool:
        rest = adviser.moves_to_win(positions[index]) if index <= par else None
        return rest is not None and index + rest <= par

    def search(index: int) -> None:
        if index <= par:
            outcome = adviser.best_win_from(positions[index], share=0.3)
            if outcome.winnable is False or (isinstance(outcome, Solved) and outcome.shortest):
                settled.add(index)

    if not is_known_in_reach(len(played)):
        search(len(played))
    kept = last_shown_good(positions, is_known_in_reach, search)
    if kept is None or kept == len(played):
        return None
    return _slip(adviser, positions[kept], played, kept, kept >= par or kept + 1 in settled)


def _slip(
    adviser: Adviser, position: Position, played: tuple[Move, ...], index: int, proven: bool
) -> Slip | None:
    win = adviser.known_win(position)
    return Slip(index, played[index], win[0], proven) if win else None
