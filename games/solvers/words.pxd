cimport cython

from games.solvers.fields cimport Word
from games.solvers.meter cimport Meter

@cython.final
@cython.no_gc
cdef class Words:
    cdef Word *at
    cdef long long size
    cdef Meter meter

    cdef int grow(self, long long size) except -1 nogil
