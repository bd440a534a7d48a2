from games.novices.novice cimport Novice

cdef class Beginner(Novice):
    cdef void _offer_run(self, int pile, int space) noexcept nogil
    cdef bint _has_just_filled(self, int pile) noexcept nogil
    cdef void _lay(self, int source, int target, int length) noexcept nogil
