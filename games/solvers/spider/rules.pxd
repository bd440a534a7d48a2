cimport cython

from games.solvers.fields cimport Word
from games.solvers.states cimport States
from games.solvers.words cimport Words

ctypedef unsigned long long Column

cdef int DRAW, UNSEEN

cdef int last_card(Column column) noexcept nogil
cdef int run_length(Column column) noexcept nogil
cdef int breaks(Column column) noexcept nogil
cdef Word _runs(Column column) noexcept nogil
cdef Word height(Column column) noexcept nogil
cdef int _last_rank(Column column) noexcept nogil
cdef Column _lengthened(Column column, int cards) noexcept nogil

@cython.final
cdef class Rules:
    cdef readonly int columns, ranks
    cdef readonly tuple start
    cdef States covered
    cdef Words stock, steps

    cdef Column beneath(self, Column column) noexcept nogil
    cdef Column lift(self, Column column, int length) noexcept nogil
    cdef Column turn_up(self, Column column, int card) except? 1 nogil
    cdef int coming(self, int rows, int index) noexcept nogil
    cdef int list_shifts(self, Column *state, bint any_order) noexcept nogil
    cdef bint can_draw(self, Column *state) noexcept nogil
    cdef bint allows(self, Column *state, int step) noexcept nogil
    cdef int play(self, Column *state, int step) except -1 nogil
    cdef bint is_won(self, Column *state) noexcept nogil
    cdef int cards_out(self, Column *state) noexcept nogil
    cdef int fewest_moves(self, Column *state) noexcept nogil
    cdef Column lay(self, Column column, int card, int length) except? 1 nogil
    cdef Column _cover(self, Column column, int card, int length) except? 1 nogil
