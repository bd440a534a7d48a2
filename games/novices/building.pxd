from games.novices.novice cimport Novice

cdef class Builder(Novice):
    cdef int distance(self) noexcept nogil
    cdef int home_of(self, int card) noexcept nogil
    cdef bint is_next(self, int card) noexcept nogil
    cdef void offer_home(self, int pile) noexcept nogil
    cdef void offer_builds(self, int pile, int length, int appeal) noexcept nogil
    cdef int empty_pile(self, int first, int end) noexcept nogil
