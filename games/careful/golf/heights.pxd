cimport cython

from games.solvers.bits cimport Cards

@cython.final
cdef class Heights:
    cdef int columns  # leaving out the empty ones
    cdef readonly long long rows
    cdef Cards[16] piles
    cdef long long[16] strides  # how far one card of a column moves the row
    cdef int[64] column_of

    cdef long long row(self, Cards left) noexcept nogil
    cdef Cards following(self, Cards left) noexcept nogil
    cdef int top(self, Cards left, int column) noexcept nogil
    cdef int last_played(self, Cards left, int column) noexcept nogil
