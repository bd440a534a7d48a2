cimport cython

from games.careful.spider.scout cimport Scout
from games.solvers.dice cimport Dice
from games.solvers.spider.rules cimport Rules
from games.solvers.words cimport Words

@cython.final
cdef class Planner:
    cdef Rules rules
    cdef Scout scout, trial
    cdef Dice dice
    cdef Words state, order, unseen
    cdef list cards
    cdef int turned

    cdef int _suppose(self, int sample, int samples) except -1
    cdef int _show(self) except -1
    cdef int _play_on(self, int nodes, int exits) except? -1
