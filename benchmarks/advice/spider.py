"""The tips of Spider, as rules."""

from games.cards import ACE
from games.families.spider import Spider, run_length
from games.moves import DRAW, Move
from games.table import Position


def turn_cards(game: Spider, table: Position, move: Move) -> int | None:
    """Of the moves onto a card, make one that turns a card."""
    return _turns_a_card(table, move) if _builds(table, move) else None


def short_columns(game: Spider, table: Position, move: Move) -> int | None:
    """Of the moves that turn a card, make the one in the column with fewest face down."""
    return -table.piles[move.source].hidden if _turns_a_card(table, move) else None


def whole_runs(game: Spider, table: Position, move: Move) -> int | None:
    """Move a run of one suit whole rather than split it."""
    return move.length == run_length(table.piles[move.source]) if _builds(table, move) else None


def draw_last(game: Spider, table: Position, move: Move) -> int | None:
    """Turn a card rather than draw."""
    if move == DRAW:
        return False
    return True if _turns_a_card(table, move) else None


def in_suit(game: Spider, table: Position, move: Move) -> int | None:
    """Of the moves of a whole run onto a card, make one in suit."""
    return _is_in_suit(table, move) if whole_runs(game, table, move) else None


def tidy(game: Spider, table: Position, move: Move) -> int | None:
    """Join two runs of one suit rather than draw."""
    if move == DRAW:
        return False
    return True if in_suit(game, table, move) else None


def dump(game: Spider, table: Position, move: Move) -> int | None:
    """Build out of suit on a column that is mixed already, rather than on a clean one."""
    if not _builds(table, move) or _is_in_suit(table, move):
        return None
    target = table.piles[move.target]
    return run_length(target) < len(target.face_up)


def spaces(game: Spider, table: Position, move: Move) -> int | None:
    """Of the moves onto a card, make one that empties a column."""
    return move.length == len(table.piles[move.source].cards) if _builds(table, move) else None


def sort_first(game: Spider, table: Position, move: Move) -> int | None:
    """Join two runs of one suit before spending an empty column on turning a card."""
    if in_suit(game, table, move):
        return True
    return False if _turns_a_card(table, move) and not _builds(table, move) else None


def free_moves(game: Spider, table: Position, move: Move) -> int | None:
    """Shift a run from a card of the wrong suit to one of its own before turning a card."""
    if _turns_a_card(table, move):
        return False
    if not in_suit(game, table, move):
        return None
    left = table.piles[move.source].face_up[: -move.length]
    return True if left and left[-1].rank == table.piles[move.target].top.rank else None


def aces(game: Spider, table: Position, move: Move) -> int | None:
    """Of the moves out of suit, make one that puts no Ace on a column."""
    if not _builds(table, move) or _is_in_suit(table, move):
        return None
    return table.piles[move.source].top.rank != ACE


def _builds(table: Position, move: Move) -> bool:
    return move != DRAW and bool(table.piles[move.target].cards)


def _is_in_suit(table: Position, move: Move) -> bool:
    return table.piles[move.source].top.suit == table.piles[move.target].top.suit


def _turns_a_card(table: Position, move: Move) -> bool:
    if move == DRAW:
        return False
    pile = table.piles[move.source]
    return pile.hidden > 0 and move.length == len(pile.face_up)
