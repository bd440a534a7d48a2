cimport cython

from games.solvers.bits cimport Cards
from games.solvers.fields cimport Word

cdef Word one_of(int rank) noexcept nogil
cdef int number_of(Word tally, int rank) noexcept nogil

@cython.final
cdef class Board:
    cdef readonly object lookups
    cdef readonly Cards cards, face_down
    cdef readonly Word unseen
    cdef readonly int top, draws
    cdef int[64] ranks
    cdef Cards[64] beneath
    cdef Cards[16] fitting  # for each rank on the waste, the face-up cards that can go on it
    cdef int[16] lower, higher

    cdef Cards free(self, Cards left) noexcept nogil
