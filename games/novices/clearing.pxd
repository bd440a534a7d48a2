from games.novices.novice cimport Novice

cdef class Clearer(Novice):
    cdef int[32][2] covers

    cdef bint is_free(self, int pile) noexcept nogil
    cdef int distance(self) noexcept nogil
