cimport cython

from games.careful.spider.appraiser cimport Appraiser
from games.solvers.fields cimport Word
from games.solvers.frontier cimport Frontier
from games.solvers.meter cimport Meter
from games.solvers.spider.rules cimport Column, Rules
from games.solvers.states cimport States
from games.solvers.words cimport Words

cdef int WON, LOST, LINK, TOLLS, MOVES, COLUMNS

cdef Word _mark(Column column, int index) noexcept

@cython.final
cdef class Scout:
    cdef Meter meter
    cdef Rules rules
    cdef Appraiser appraiser
    cdef Words state, crowds
    cdef States seen
    cdef Frontier waiting
    cdef Word shape
    cdef int stage, best, spaces
    cdef double merit, ceiling, promise
    cdef bint draws, is_thorough

    cdef int search(self, Column *start, int nodes, int most) except -1
    cdef int approach(self, int link, Column *state) noexcept
    cdef int _open(self, bint draws) except -1
    cdef int _explore(self, int nodes, int most) except -1
    cdef int _visit(self, int link) except -1
    cdef int _expand(self, int number) except -1
    cdef int _consider(self, int link, int tolls) except -1
    cdef double _gain(self, Column old, Column new) noexcept
    cdef int _offer(self, int link, double merit) except -1
    cdef void _read(self, int number, Column *state) noexcept
    cdef int _toll(self, int step) noexcept
