cimport cython

from games.novices.building cimport Builder

@cython.final
cdef class Beginner(Builder):
    cdef int turn

    cdef void consider(self) noexcept nogil
    cdef void make(self, int source, int target, int length) noexcept nogil
    cdef void _offer_run(self, int pile, int length) noexcept nogil
