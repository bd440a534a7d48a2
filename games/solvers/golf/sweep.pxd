cimport cython

from games.solvers.bits cimport Cards
from games.solvers.fields cimport Word
from games.solvers.golf.leaders cimport Leaders
from games.solvers.golf.levels cimport Levels
from games.solvers.meter cimport Meter
from games.solvers.words cimport Words

cdef Word _step(Cards left, Word rank, Word drawn) noexcept nogil
cdef int _draws_of(Word step) noexcept nogil

@cython.final
cdef class Sweep:
    cdef readonly bint was_full  # the last sweep dropped no step
    cdef Meter meter
    cdef object lookups
    cdef Levels levels
    cdef Leaders leaders
    cdef Words steps
    cdef long long step_count
    cdef int[64] ranks
    cdef Cards[64] beneath
    cdef int[16] lower, higher
    cdef Word[16] fits
    cdef int[16] draws  # the fewest for each rank on the waste, of the set in hand
    cdef int fewest  # the least of them

    cdef int _descend(self, int allowed, long long width) except -1 nogil
    cdef void _list_steps(self, long long number, int allowed) noexcept nogil
    cdef inline int _draws_to_play(self, int rank) noexcept nogil
    cdef void _narrow(self, long long width) noexcept nogil
    cdef int _rank_before(self, int rank, int drawn) except -1
    cdef int _earliest_rank(self) except -1
