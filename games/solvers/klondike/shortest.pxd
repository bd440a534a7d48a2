from games.solvers.bits cimport Cards
from games.solvers.klondike.search cimport KlondikeSearch
from games.solvers.words cimport Words

cdef class ShortestSearch(KlondikeSearch):
    cdef Words blocked  # by the size of the waste: how many of its cards cover a lower one of the suit
    cdef Cards crossed
    cdef int child_bound

    cdef int _send_home(self, int card, Cards tops) except -1 nogil
    cdef int _build(self, int card, Cards tops) except -1 nogil
    cdef int _offer(self, int card, int target, Cards crossed, int cost) except -1 nogil
    cdef int _column_moves(self) except -1 nogil
    cdef int _talon_moves(self) except -1 nogil
    cdef void _count_blocked(self) noexcept nogil
