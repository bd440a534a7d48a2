from games.novices.building cimport Builder

cdef class Beginner(Builder):
    cdef void _offer_run(self, int pile, int length) noexcept nogil
