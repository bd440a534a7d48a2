"""Nothing is hidden in FreeCell, so its careful player is the solver."""

from collections.abc import Sequence

from games.careful.player import Player
from games.families.freecell import FreeCell
from games.moves import Move
from games.sight import Sight


class Careful(Player[FreeCell]):
    """Where the solver finds no win within its budget, the player gives up."""

    def choose(self, sight: Sight) -> Sequence[Move]:
        return ()

    def exact_chance(self, sight: Sight, move: Move | None) -> float:
        return super().exact_chance(sight, move) or 0.0
