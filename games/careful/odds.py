"""Turns a careful player's clues into an honest chance, by logistic regression on its own games.

A game's `odds` are the log-odds of a win when every clue is 0, and then a weight for each clue.
"""

from collections.abc import Sequence
from math import log, tanh

NEWTON_STEPS = 12
RIDGE = 0.01  # keeps a weight finite when its clue says nothing, or everything


def chance_from(clues: Sequence[float], odds: Sequence[float]) -> float:
    log_odds = sum(clue * weight for clue, weight in zip((1, *clues), odds, strict=True))
    return (1 + tanh(log_odds / 2)) / 2


def log_odds_of(share: float, margin: float = 0.005) -> float:
    """A share from 0 to 1 as a clue. The margin keeps the two ends finite."""
    return log((share + margin) / (1 - share + margin))


def fit_odds(records: Sequence[tuple[Sequence[float], bool]]) -> list[float]:
    """The likeliest odds, given some positions' clues and whether each went on to be won."""
    size = 1 + len(records[0][0])
    odds = [0.0] * size
    for _ in range(NEWTON_STEPS):
        # Each row is an equation: the likelihood's curvature, and last its slope.
        rows = [[RIDGE * (i == j) for j in range(size)] + [-RIDGE * odds[i]] for i in range(size)]
        for clues, won in records:
            chance, terms = chance_from(clues, odds), (1, *clues)
            shares = [term * chance * (1 - chance) for term in terms] + [won - chance]
            for row, term in zip(rows, terms, strict=True):
                row[:] = [cell + term * share for cell, share in zip(row, shares, strict=True)]
        odds = [weight + step for weight, step in zip(odds, _solution(rows), strict=True)]
    return [round(weight, 4) for weight in odds]


def _solution(rows: list[list[float]]) -> list[float]:
    """By Gauss-Jordan elimination. A curvature has no zero pivot, so no rows change places."""
    for index, pivot in enumerate(rows):
        pivot[:] = [cell / pivot[index] for cell in pivot]
        for row in rows[:index] + rows[index + 1 :]:
            row[:] = [cell - row[index] * lead for cell, lead in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]
