cimport cython

from games.novices.clearing cimport Clearer

@cython.final
cdef class Beginner(Clearer):
    cdef int total, passes
    cdef int discards  # the last pile

    cdef void consider(self) noexcept nogil
    cdef void make(self, int source, int target, int length) noexcept nogil
