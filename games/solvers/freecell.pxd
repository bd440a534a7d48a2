cimport cython

from games.solvers.bits cimport Cards
from games.solvers.building.knots cimport Knots
from games.solvers.fields cimport Word
from games.solvers.search cimport Search

cdef Cards _placed(Word *state) noexcept nogil
cdef Cards _built(Word *state) noexcept nogil
cdef Cards _held(Word *state) noexcept nogil
cdef Cards _crossed(Word *state) noexcept nogil
cdef Cards _stranded(Word *state) noexcept nogil

@cython.final
cdef class FreeCellSearch(Search):
    cdef readonly dict piles
    cdef Knots knots
    cdef Cards deck, high_ranks
    cdef Cards buried  # in `state`: the cards under a stranded one
    cdef Cards unburied  # the card that `child`'s move lays bare, if it is one of them
    cdef int column_count, cell_count

    cdef int _build_each(self, Cards cards, Cards tops) except -1 nogil
    cdef int _move_each(self, Cards cards, int target) except -1 nogil
    cdef int _move(self, int card, int target) except -1 nogil
