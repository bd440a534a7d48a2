cimport cython

from games.solvers.words cimport Words

@cython.final
cdef class Frontier:
    cdef readonly long long count
    cdef long long capacity, used, spare
    cdef int best, worst
    cdef Words heads, links

    cdef bint admits(self, int priority) noexcept nogil
    cdef int push(self, int number, int priority) except -1 nogil
    cdef int lowest(self) noexcept nogil
    cdef int pop(self) noexcept nogil
    cdef int _take(self, int priority) noexcept nogil
