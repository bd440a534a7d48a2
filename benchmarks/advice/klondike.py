"""The tips of Klondike's family, as rules."""

from games.cards import Card
from games.families.building import builds_on
from games.families.klondike import Klondike
from games.moves import DRAW, Action, Move
from games.table import FOUNDATION, STOCK, WASTE, Position


def look_first(game: Klondike, table: Position, move: Move) -> int | None:
    """On the first pass, draw rather than play."""
    return move == DRAW if not table.redeals and table.piles[STOCK].cards else None


def deep_columns(game: Klondike, table: Position, move: Move) -> int | None:
    """Of the moves that turn a card, make the one in the column with most face down."""
    return table.piles[move.source].hidden if _turns_a_card(game, table, move) else None


def stock_waits(game: Klondike, table: Position, move: Move) -> int | None:
    """Once the stock is known, draw past a card that fits a column but takes no card in turn."""
    if not table.redeals:
        return None
    if move.action is not Action.SHIFT:
        return True
    return False if _comes_down(move) and not _lands(game, table, move) else None


def landing(game: Klondike, table: Position, move: Move) -> int | None:
    """Once the stock is known, play a card from it that lets a face-down card be turned."""
    if not table.redeals:
        return None
    if move.action is not Action.SHIFT:
        return False
    return True if _comes_down(move) and _lands(game, table, move) else None


def spaces(game: Klondike, table: Position, move: Move) -> int | None:
    """With no King ready to fill it, move from a column without emptying it."""
    heads = _heads(game, table)
    if not heads or move.source not in game.tableau:
        return None
    if any(card.rank == game.deck.top_rank for card in (*heads, *table.piles[WASTE].cards[-1:])):
        return None
    return move.length < len(table.piles[move.source].cards)


def low_cards(game: Klondike, table: Position, move: Move) -> int | None:
    """Once the stock is known, send an Ace or a 2 home before any other move."""
    if not table.redeals:
        return None
    return move.target == FOUNDATION and table.piles[move.source].top.rank <= 2


def king_choice(game: Klondike, table: Position, move: Move) -> int | None:
    """Give a space to a King that turns a card, or whose Queen would."""
    if move.target not in game.tableau or table.piles[move.target].cards:
        return None
    return _turns_a_card(game, table, move) or _lands(game, table, move)


def _comes_down(move: Move) -> bool:
    return move.source == WASTE and move.target != FOUNDATION


def _turns_a_card(game: Klondike, table: Position, move: Move) -> bool:
    if move.source not in game.tableau:
        return False
    pile = table.piles[move.source]
    return pile.hidden > 0 and move.length == len(pile.face_up)


def _lands(game: Klondike, table: Position, move: Move) -> bool:
    """Whether a run that lies on a face-down card could then go on the moved card."""
    return any(builds_on(head, table.piles[move.source].top) for head in _heads(game, table))


def _heads(game: Klondike, table: Position) -> list[Card]:
    """The face-up cards that lie straight on face-down ones."""
    return [table.piles[name].face_up[0] for name in game.tableau if table.piles[name].hidden]
