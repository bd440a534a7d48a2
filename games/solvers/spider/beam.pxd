cimport cython

from games.solvers.fields cimport Word
from games.solvers.frontier cimport Frontier
from games.solvers.meter cimport Meter
from games.solvers.spider.appraiser cimport Appraiser
from games.solvers.spider.rules cimport Rules
from games.solvers.states cimport States
from games.solvers.words cimport Words

cdef int COST, MOVES, LINK

cdef Word _step_from(Word origin, Word step) noexcept nogil
cdef int _origin_of(Word word) noexcept nogil
cdef int _step_of(Word word) noexcept nogil

@cython.final
cdef class Beam:
    cdef Meter meter
    cdef Rules rules
    cdef object weights
    cdef Appraiser appraiser
    cdef States stage
    cdef Words state, trail
    cdef Words crowds  # by the hash of a shape: the last layer to have it, above how often it did
    cdef Frontier children  # each is its parent's place in the last layer, with a step
    cdef Frontier exits  # the states that may enter the next stage
    cdef bint dealing
    cdef int width, crowd_limit, last_link
    cdef long long layer, cheapest, cheapest_layer
    cdef int win, length  # the link of the shortest win so far, and its moves

    cdef int _enter(self, States earlier, int number, bint draws) except -1 nogil
    cdef int _expand(self, int number, int place) except -1 nogil
    cdef int _try_child(self, int first) except -1 nogil
    cdef int _admit(self) except -1 nogil
    cdef int _keep(self, int cost, int moves, int link) except -1 nogil
    cdef int _extend_trail(self, int link, int step) except -1 nogil
