"""The stock and the waste together, in the games that turn the waste over."""

from games.cards import Card
from games.language import _
from games.table import STOCK, WASTE, Position


def redeal_objection(position: Position) -> str | None:
    if position.piles[STOCK].cards:
        return _("the stock still has cards to draw")
    if not position.piles[WASTE].cards:
        return _("the waste has no cards to turn over")
    return None


def talon(position: Position) -> tuple[Card, ...]:
    """The waste and then the stock, in the order in which a whole pass turns them."""
    return position.piles[WASTE].cards + position.piles[STOCK].cards[::-1]
