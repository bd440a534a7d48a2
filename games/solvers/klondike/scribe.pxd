from games.solvers.building.steps cimport Scribe

cdef class KlondikeScribe(Scribe):
    cdef list stock, waste
    cdef int turn
