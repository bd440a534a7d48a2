cimport cython

from games.solvers.meter cimport Meter
from games.solvers.pairs.pyramid cimport Cards, Pyramid
from games.solvers.states cimport States

@cython.final
cdef class OpenTalon:
    cdef Meter meter
    cdef Pyramid pyramid
    cdef States seen

    cdef int _wins(self, Cards left) except -1 nogil
