cimport cython

from games.solvers.bits cimport Cards
from games.solvers.meter cimport Meter
from games.solvers.words cimport Words

cdef long long _row(long long number) noexcept nogil

@cython.final
cdef class Levels:
    cdef long long first, count
    cdef int bucket_bits
    cdef Words rows, buckets
    cdef Meter meter

    cdef int begin_level(self, long long most) except -1 nogil
    cdef void reach(self, Cards left, unsigned int rank, int drawn) noexcept nogil
    cdef Cards cards_left(self, long long number) noexcept nogil
    cdef int read_draws(self, long long number, int *draws) noexcept nogil
    cdef long long _number(self, Cards left) noexcept nogil
