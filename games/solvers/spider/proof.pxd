cimport cython

from games.solvers.search cimport Search
from games.solvers.spider.rules cimport Rules

@cython.final
cdef class Proof(Search):
    cdef Rules rules

    cdef int expand(self) except -1 nogil
    cdef int bound(self) except -1 nogil
    cdef int guess(self) except -1 nogil
    cdef int _try(self, int step) except -1 nogil
    cdef void _sort_child(self) noexcept nogil
