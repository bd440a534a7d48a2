cimport cython

from games.novices.building cimport Builder

@cython.final
cdef class Beginner(Builder):
    cdef int first_cell, cells_end

    cdef void consider(self) noexcept nogil
    cdef void make(self, int source, int target, int length) noexcept nogil
    cdef void _consider_column(self, int pile, int room, int space) noexcept nogil
    cdef int _urge_to_dig(self, int pile) noexcept nogil
