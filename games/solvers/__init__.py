"""Solvers: from any position, within a budget, a winning line or a proof that there is none.

Cython compiles each module that imports it, and takes the C signatures of its classes and functions
from the .pxd file of the same name. A C function reports an error by returning -1, so one that can
run out of budget is typed `cython.int` even if it has nothing to return.
"""

from games.solvers.cimports import allow_cimports
from games.solvers.dispatch import solve
from games.solvers.outcome import Budget, Outcome, Solved, Unknown, Unwinnable

__all__ = ["Budget", "Outcome", "Solved", "Unknown", "Unwinnable", "solve"]

allow_cimports()
