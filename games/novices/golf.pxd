cimport cython

from games.novices.clearing cimport Clearer

@cython.final
cdef class Beginner(Clearer):
    cdef int wrapping_gap

    cdef void consider(self) noexcept nogil
    cdef void make(self, int source, int target, int length) noexcept nogil
