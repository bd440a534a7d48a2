from games.solvers.dice cimport Dice
from games.solvers.meter cimport Meter
from games.solvers.pairs.pyramid cimport Pyramid

cdef class Hindsight:
    cdef object numbering
    cdef int first_unseen, unseen
    cdef Pyramid pyramid
    cdef Meter meter
    cdef Dice dice
