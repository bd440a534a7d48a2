"""A position as a player sees it, ready for JSON."""

from typing import TypedDict

from games.dead_ends import is_dead_end
from games.engine import Status, legal_moves, play, status
from games.game import Game
from games.moves import Move
from games.table import FOUNDATION, Position

VisiblePiles = dict[str, list[str | None]]


class TableView(TypedDict):
    status: str
    piles: VisiblePiles
    legal_moves: list[str]
    move_count: int
    score: int | None


class PositionView(TableView):
    dead_end: bool


def visible_piles(position: Position) -> VisiblePiles:
    """Each pile's cards, bottom first, with None for a face-down card."""
    return {
        name: [*[None] * pile.hidden, *(card.code for card in pile.face_up)]
        for name, pile in position.piles.items()
    }


def position_view(game: Game, position: Position) -> PositionView:
    return {**_table_view(game, position), "dead_end": is_dead_end(game, position)}


def _table_view(game: Game, position: Position) -> TableView:
    moves = legal_moves(game, position)
    return {
        "status": (Status.PLAYING if moves else status(game, position)).value,
        "piles": visible_piles(position),
        "legal_moves": [str(move) for move in moves],
        "move_count": position.move_count,
        "score": position.score,
    }


class Step(TableView):
    """A move and where it leads. Its `piles` are only those that change."""

    move: str


def steps_ahead(game: Game, position: Position) -> list[Step]:
    moves = legal_moves(game, position)
    return [_step(game, position, move, play(game, position, move)) for move in moves]


def finishing_steps(game: Game, position: Position) -> list[Step]:
    """The rest of the game, if it is nothing but moves to the foundations."""
    played = []
    while home := [move for move in legal_moves(game, position) if move.target == FOUNDATION]:
        move = min(home, key=lambda move: position.piles[move.source].top.rank)
        before, position = position, play(game, position, move)
        played.append((before, move, position))
    return [_step(game, *each) for each in played] if game.is_won(position) else []


def _step(game: Game, before: Position, move: Move, after: Position) -> Step:
    view = _table_view(game, after)
    changed = {n: pile for n, pile in view["piles"].items() if after.piles[n] != before.piles[n]}
    return {**view, "piles": changed, "move": str(move)}


def percent_done(game: Game, opening: Position, position: Position) -> int:
    """Cards cleared and cards turned up, for onlookers. Only a win makes 100."""

    def work_left(table: Position) -> int:
        face_down = sum(table.piles[name].hidden for name in game.tableau)
        return face_down + sum(len(table.piles[name].cards) for name in game.piles_to_clear)

    return 100 * (work_left(opening) - work_left(position)) // work_left(opening)
