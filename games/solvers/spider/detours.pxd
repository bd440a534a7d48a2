from games.solvers.spider.rules cimport Rules
from games.solvers.words cimport Words

cdef class Editor:
    cdef Rules rules
    cdef Words state, trial
