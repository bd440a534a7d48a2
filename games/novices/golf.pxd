from games.novices.clearing cimport Clearer

cdef class Beginner(Clearer):
    cdef int wrapping_gap
