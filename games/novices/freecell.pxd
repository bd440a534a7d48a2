from games.novices.building cimport Builder

cdef class Beginner(Builder):
    cdef int first_cell, cells_end

    cdef void _consider_column(self, int pile, int room, int space) noexcept nogil
    cdef int _urge_to_dig(self, int pile) noexcept nogil
