cimport cython

from games.novices.novice cimport Novice

@cython.final
cdef class Beginner(Novice):
    cdef void consider(self) noexcept nogil
    cdef void make(self, int source, int target, int length) noexcept nogil
    cdef int distance(self) noexcept nogil
    cdef void _offer_run(self, int pile, int space) noexcept nogil
    cdef bint _has_just_filled(self, int pile) noexcept nogil
    cdef int _run_length(self, int pile) noexcept nogil
    cdef void _lay(self, int source, int target, int length) noexcept nogil
