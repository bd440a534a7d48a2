"""Solvers: from any position, within a budget, a winning line or a proof that there is none."""

import sys

from games.solvers.dispatch import solve
from games.solvers.outcome import Budget, Outcome, Solved, Unknown, Unwinnable

__all__ = ["Budget", "Outcome", "Solved", "Unknown", "Unwinnable", "solve"]

# Compiled solvers share C types through `cython.cimports`. This lets interpreted ones do the same.
sys.modules["cython.cimports.games.solvers"] = sys.modules[__name__]
