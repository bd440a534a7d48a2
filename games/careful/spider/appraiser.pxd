cimport cython

from games.solvers.spider.rules cimport Column, Rules
from games.solvers.words cimport Words

cdef int HEAD, LENGTH, FOOT, CHAIN, LAST_CHAIN, RUNS, BREAKS, KINGS, BOTTOM
cdef int WAITING, WELCOME, DEMAND, READY, TIDY, FACE_DOWN, UNFINISHED, OPENINGS
cdef int NOTHING, HIDDEN, HIGHER, NO_HIGHER, NEXT_RANK

cdef int stage_of(int rows, bint draws) noexcept
cdef int head_rank(Column column) noexcept

@cython.final
cdef class Appraiser:
    cdef Rules rules
    cdef Words unseen, features, known
    cdef double[::1] weights, worths
    cdef int stages, count

    cdef double worth(self, Column *state, int stage) noexcept
    cdef double columns_worth(self, Column *state, int stage) noexcept
    cdef double column_worth(self, Column column, int stage) noexcept
    cdef list describe(self, Column *state)
    cdef double _weigh(self, int stage) noexcept
    cdef int footing(self, Column column) noexcept
    cdef void _note(self, int kind, int first, int second) noexcept
    cdef void _describe_column(self, Column column) noexcept
    cdef void _describe_table(self, Column *state) noexcept
