cimport cython

from games.careful.golf.board cimport Board
from games.solvers.bits cimport Cards
from games.solvers.fields cimport Word
from games.solvers.golf.leaders cimport Leaders
from games.solvers.meter cimport Meter
from games.solvers.states cimport States

@cython.final
cdef class Reckoner:
    cdef Board board
    cdef Leaders leaders
    cdef Meter meter
    cdef States states

    cdef int _playing(self, Cards left, Cards free, int top, Word stock, int draws) except -1 nogil
    cdef int _drawing(self, Cards left, Cards free, Word stock, int draws) except -1 nogil
