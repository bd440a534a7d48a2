"""Achievements. None is stored: `earning` works out those of `catalog` from a player's results."""
