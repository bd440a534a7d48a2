"""Moves that can be taken back by playing on, and so leave the chance of a win as it was."""

from games.engine import play
from games.errors import IllegalMove
from games.families.building import foundation_of
from games.families.klondike import Klondike
from games.game import Game
from games.moves import Action, Move, shift
from games.table import FOUNDATION, STOCK, WASTE, Position


def can_take_back(game: Game, position: Position, move: Move) -> bool:
    """Whether legal moves bring this table back after a legal `move`. It reads no hidden card.

    False may mean that the way back is longer than one shift, or one round of the stock.
    """
    if move.action is Action.SHIFT:
        return _can_shift_back(game, position, move)
    if not isinstance(game, Klondike):
        return False
    # Every pass stops at the same cards, and at the last. Only a play from the waste is between.
    return len(position.piles[WASTE].cards) % game.turn == 0 or not position.piles[STOCK].cards


def _can_shift_back(game: Game, position: Position, move: Move) -> bool:
    source, target = move.target, move.source
    if source == FOUNDATION:
        source = foundation_of(position.piles[move.source].top.suit)
    if target.startswith(FOUNDATION):
        target = FOUNDATION
    try:
        back = play(game, play(game, position, move), shift(source, target, move.length))
    except IllegalMove:
        return False
    return back.piles == position.piles
