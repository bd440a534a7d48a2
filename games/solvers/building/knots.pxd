cimport cython

from games.solvers.bits cimport Cards
from games.solvers.meter cimport Meter
from games.solvers.states cimport States
from games.solvers.words cimport Words

@cython.final
cdef class Knots:
    cdef Meter meter
    cdef States solved
    cdef Words under, beneath, above, piece, waiting
    cdef Cards self_blocked

    cdef int detours(self, Cards unmoved, Cards tops, Cards built, Cards crossed) except -1 nogil
    cdef Cards buried(self, Cards cards) noexcept nogil
    cdef bint _run_is_blocked(self, int top, Cards built, Cards crossed) noexcept nogil
    cdef int _fewest(self, Cards left) except -1 nogil
    cdef int _untie(self, Cards left) except -1 nogil
    cdef Cards _ring(self, Cards tops, Cards left) noexcept nogil
