"""What the engine refuses. Each error has a stable `code` and a message for players."""

from typing import Any

from games.language import _


class GameError(ValueError):
    code: str


class UnknownGame(GameError):
    code = "unknown_game"


class BadDeck(GameError):
    """`facts` say where the fault is, for a client with words of its own."""

    code = "bad_deck"

    def __init__(self, *args: object, **facts: Any) -> None:
        super().__init__(*args)
        self.facts = facts

    def on_line(self, number: int) -> "BadDeck":
        return BadDeck(
            _("line {number}: {fault}").format(number=number, fault=self), **self.facts, line=number
        )


class TooManyMoves(GameError):
    code = "too_many_moves"


class NotWon(GameError):
    code = "not_won"


class MoveError(GameError):
    """A fault in one move of a list. `index` counts from 0."""

    def __init__(self, move: str, reason: str, index: int = 0) -> None:
        super().__init__(move, reason, index)
        self.move = move
        self.reason = reason
        self.index = index

    def __str__(self) -> str:
        move = self.move or _("(empty)")
        return f"{move}: {self.reason}"


class UnreadableMove(MoveError):
    code = "unreadable_move"


class IllegalMove(MoveError):
    code = "illegal_move"
