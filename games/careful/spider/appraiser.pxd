cimport cython

from games.solvers.spider.rules cimport Column, Rules
from games.solvers.words cimport Words

cdef struct PriceList:
    int off_suit, off_suit_rank, broken, broken_rank, uphill, buried_run, king, grounded, long_run
    int face_down, covering, first_break, near_card, near_space, ace, occupied
    int first_space, welcome, ready_card, ready_space, ready_break, unfinished
    int move, commitment, crowd, thrift, reluctance

cdef int head_rank(Column column) noexcept nogil

@cython.final
cdef class Appraiser:
    cdef Rules rules
    cdef PriceList price
    cdef Words known

    cdef int cost(self, Column *state) noexcept nogil
    cdef int column_cost(self, Column column) noexcept nogil
    cdef int prospects(self, Column *state, Words unseen) noexcept nogil
    cdef int _work_out(self, Column column) noexcept nogil
    cdef int _by_rank(self, int price, int rank) noexcept nogil
