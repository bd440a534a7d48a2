"""Solvers: from any position, within a budget, a winning line or a proof that there is none.

Cython compiles each module that imports it, and takes the C signatures of its classes and functions
from the .pxd file of the same name. A C function reports an error by returning -1, so one that can
run out of budget is typed `cython.int` even if it has nothing to return.
"""

import sys

from games.solvers.dispatch import solve
from games.solvers.outcome import Budget, Outcome, Solved, Unknown, Unwinnable

__all__ = ["Budget", "Outcome", "Solved", "Unknown", "Unwinnable", "solve"]

# Compiled solvers share C types through `cython.cimports`. This lets interpreted ones do the same.
sys.modules["cython.cimports.games.solvers"] = sys.modules[__name__]
