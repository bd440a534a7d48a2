cimport cython

from games.careful.spider.appraiser cimport Appraiser
from games.careful.spider.scout cimport Scout
from games.solvers.spider.rules cimport Rules
from games.solvers.words cimport Words

@cython.final
cdef class Planner:
    cdef Rules rules
    cdef Appraiser appraiser
    cdef Scout scout
    cdef Words state, unseen
    cdef list cards

    cdef int _rows(self) noexcept
    cdef bint _is_dead_end(self) noexcept
    cdef int _show(self) except -1
