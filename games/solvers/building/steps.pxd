cdef int NO_CARD, HOME, CELL, COLUMN, FIRST_COLUMN

cdef int step(int card, int target) noexcept nogil

cdef class Scribe:
    cdef tuple names
    cdef dict known_moves
    cdef list line
    cdef int first_other
    cdef int[64] top  # by pile
    cdef int[64] under, pile_of  # by card

    cdef void uncover(self, int card, bint going_home)
    cdef int column_for(self, int card) except -1
    cdef void carry(self, int card, int target)
    cdef object _move(self, int source, int target, int length)
    cdef int _pile_for(self, int card, int target) except -1
    cdef int _first_empty(self, int pile) noexcept
