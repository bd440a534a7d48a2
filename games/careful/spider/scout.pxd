cimport cython

from games.careful.spider.appraiser cimport Appraiser
from games.solvers.fields cimport Word
from games.solvers.frontier cimport Frontier
from games.solvers.meter cimport Meter
from games.solvers.spider.rules cimport Column, Rules
from games.solvers.states cimport States
from games.solvers.words cimport Words

cdef int WON, LOST

cdef Word _mark(Column column, int index) noexcept nogil

@cython.final
cdef class Scout:
    cdef Meter meter
    cdef Rules rules
    cdef Appraiser digging, dealing, final, appraiser
    cdef Words unseen, state, child, crowds
    cdef States seen, exits
    cdef Frontier waiting
    cdef int margin, origin, best, resting, resting_dig
    cdef readonly int cost
    cdef readonly bint draws, is_thorough

    cdef int search(self, Column *start, int nodes, int margin) except -1
    cdef int leave(self, int way, Column *state) except -1 nogil
    cdef int exit_cost(self, int way) noexcept nogil
    cdef int _open(self, Appraiser appraiser) except -1
    cdef int _explore(self, int nodes) except -1 nogil
    cdef int _visit(self, int link) except -1 nogil
    cdef int _expand(self, int number) except -1 nogil
    cdef int _consider(
        self, int number, int step, int cost, Word shape, int spaces, int cards
    ) except -1 nogil
    cdef int _offer(self, Word kind, int link, int cost) except -1 nogil
    cdef int _read(self, int number, Column *state) noexcept nogil
    cdef int _toll(self, Column *state, int step) noexcept nogil
