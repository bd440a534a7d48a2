from games.novices.clearing cimport Clearer

cdef class Beginner(Clearer):
    cdef int total, passes
    cdef int discards  # the last pile
