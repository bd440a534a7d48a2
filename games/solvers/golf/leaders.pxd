cimport cython

from games.solvers.bits cimport Cards

@cython.final
cdef class Leaders:
    cdef long long[16][4] leads, needs, nets
    cdef long long[64][4] in_stock
    cdef long long[4] in_tableau
    cdef int[64] ranks

    cdef void count_tableau(self, Cards left) noexcept nogil
    cdef bint are_enough(self, int played, int drawn) noexcept nogil
