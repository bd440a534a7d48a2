cimport cython

from games.solvers.spider.rules cimport Rules
from games.solvers.words cimport Words

cdef int _next_move_of_run(list line) except -1
cdef list _redirected(list steps, int old, int new)

@cython.final
cdef class Editor:
    cdef Rules rules
    cdef Words state, trial
