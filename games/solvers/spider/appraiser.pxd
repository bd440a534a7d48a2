cimport cython

from games.solvers.spider.rules cimport Column, Rules
from games.solvers.words cimport Words

@cython.final
cdef class Appraiser:
    cdef Rules rules
    cdef Words outlooks
    cdef int move, unfinished, grounded, off_suit, broken, first_break, uphill, king

    cdef int cost(self, Column *state) noexcept nogil
    cdef int change(self, Column *state, int step) noexcept nogil
    cdef int _finishing(self, Column *state, int index) noexcept nogil
    cdef int _outlook(self, int index, Column column) noexcept nogil
    cdef int _toll(self, Column column, int head) noexcept nogil
