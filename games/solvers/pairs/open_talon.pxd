from games.solvers.bits cimport Cards
from games.solvers.meter cimport Meter
from games.solvers.pairs.pyramid cimport Pyramid
from games.solvers.states cimport States

cdef class OpenTalon:
    cdef Meter meter
    cdef Pyramid pyramid
    cdef States seen

    cdef int _wins(self, Cards left) except -1 nogil
