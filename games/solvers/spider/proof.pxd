from games.solvers.search cimport Search
from games.solvers.spider.rules cimport Rules

cdef class Proof(Search):
    cdef Rules rules

    cdef int _try(self, int step) except -1 nogil
    cdef void _sort_child(self) noexcept nogil
