"""What sets a game apart within its family, as plain data for clients that run the rules."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from games.families.golf import Golf
from games.families.klondike import Klondike
from games.families.pairs import Pairs
from games.families.spider import Spider
from games.game import Game


class Parameters(NamedTuple):
    heights: list[int]
    opening_score: int | None
    covers: Mapping[str, tuple[str, ...]] = {}
    turn: int = 0
    passes: int | None = 0
    wraps: bool = False
    total: int | None = None


@cache
def parameters_of(game: Game) -> Parameters:
    piles = game.lay_out(game.ordered_deck)
    common = Parameters([len(piles[name].cards) for name in game.tableau], game.opening_score)
    match game:
        case Golf():
            return common._replace(covers=_covers(game), turn=1, passes=1, wraps=game.wraps)
        case Pairs():
            return common._replace(
                covers=_covers(game), turn=1, passes=game.passes, total=game.total
            )
        case Klondike():
            return common._replace(turn=game.turn, passes=None)
        case Spider():
            return common._replace(turn=game.columns, passes=1)
    return common


def _covers(game: Golf | Pairs) -> dict[str, tuple[str, ...]]:
    return {name: covers for name, covers in game.layout.covers.items() if covers}
