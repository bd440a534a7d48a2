cimport cython

from games.solvers.bits cimport Cards

ctypedef unsigned long long ByKind

cdef int HOPELESS

cdef int _byte_of(int kind, ByKind cards) noexcept nogil
cdef Cards _exchanged(Cards cards, int one, int other) noexcept nogil
cdef Cards _next_subset(Cards subset, Cards everyone) noexcept nogil

@cython.final
cdef class Pyramid:
    cdef Cards start, places, kings
    cdef int kind_count
    cdef Cards[64] beneath, partners
    cdef ByKind[64] kind_bit
    cdef unsigned char[8][256] removals

    cdef Cards free(self, Cards left) noexcept nogil
    cdef ByKind by_kind(self, Cards cards) noexcept nogil
    cdef int fewest_removals(self, ByKind left) noexcept nogil
    cdef void exchange(self, int one, int other) noexcept nogil
    cdef int _clear_kind(self, int kind, Cards left) noexcept nogil
