cimport cython

from games.solvers.building.cardsets cimport Cards
from games.solvers.building.knots cimport Knots
from games.solvers.search cimport Search

@cython.final
cdef class FreeCellSearch(Search):
    cdef readonly dict piles
    cdef Knots knots
    cdef Cards deck
    cdef Cards buried  # in `state`: the cards under a stranded one
    cdef Cards unburied  # the card that `child`'s move lays bare, if it is one of them
    cdef int column_count, cell_count

    cdef int expand(self) except -1 nogil
    cdef int bound(self) except -1 nogil
    cdef int guess(self) except -1 nogil
    cdef int _build_each(self, Cards cards, Cards tops) except -1 nogil
    cdef int _move_each(self, Cards cards, int target) except -1 nogil
    cdef int _move(self, int card, int target) except -1 nogil
