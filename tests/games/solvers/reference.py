"""A search with no pruning at all, on the engine's own moves, to hold the solvers against."""

from games.engine import legal_moves, play


def fewest_moves(game, position, limit=200_000):
    """The length of the shortest win, or None. Raises OverflowError past `limit` positions."""

    def identity(position):
        passes_matter = hasattr(game, "passes")
        return tuple(position.piles.values()), position.redeals if passes_matter else 0

    seen, level, depth = {identity(position)}, [position], 0
    while level:
        if any(game.is_won(position) for position in level):
            return depth
        children = [play(game, at, move) for at in level for move in legal_moves(game, at)]
        level, depth = [], depth + 1
        for child in children:
            if (key := identity(child)) not in seen:
                seen.add(key)
                level.append(child)
        if len(seen) > limit:
            raise OverflowError("the position is too large to search without pruning")
    return None
