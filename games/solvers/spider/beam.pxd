cimport cython

from games.solvers.frontier cimport Frontier
from games.solvers.meter cimport Meter
from games.solvers.spider.appraiser cimport Appraiser
from games.solvers.spider.rules cimport Rules
from games.solvers.states cimport States
from games.solvers.words cimport Words

@cython.final
cdef class Trail:
    cdef Words links
    cdef int count

    cdef int extend(self, long long link, int step) except -1 nogil

@cython.final
cdef class Beam:
    cdef Meter meter
    cdef Rules rules
    cdef object weights
    cdef Appraiser appraiser
    cdef Trail trail
    cdef States stage
    cdef Words state
    cdef Words crowds  # by the hash of a shape: the last layer to have it, above how often it did
    cdef Frontier children  # each is its parent's place in the last layer, with a step
    cdef Frontier exits  # the states that may enter the next stage
    cdef bint dealing
    cdef int width, crowd_limit, cheapest
    cdef long long layer, cheapest_layer
    cdef int win, length  # the link of the shortest win so far, and its moves

    cdef int _enter(self, States earlier, int number, bint draws) except -1 nogil
    cdef int _expand(self, int number, int place) except -1 nogil
    cdef int _try_child(self, int first) except -1 nogil
    cdef int _admit(self) except -1 nogil
    cdef int _keep(self, int cost, int moves, int link) except -1 nogil
