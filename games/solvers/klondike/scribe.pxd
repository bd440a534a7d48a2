cimport cython

from games.solvers.building.steps cimport Scribe

@cython.final
cdef class KlondikeScribe(Scribe):
    cdef list stock, waste
    cdef int turn

    cdef int uncover(self, int card, bint going_home) except -1
    cdef int column_for(self, int card) except -1
