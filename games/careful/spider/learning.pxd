cimport cython

@cython.final
cdef class Learner:
    cdef double[::1] weights, shares
    cdef object dice, games
    cdef int stages, longest

    cdef double _chance(self, tuple table) except -1
    cdef int _nudge(self, tuple table, double step) except -1
