cimport cython

from games.solvers.fields cimport Word
from games.solvers.klondike.verdict cimport VerdictSearch
from games.solvers.states cimport States
from games.solvers.words cimport Words

cdef Word UNTRIED, LOST, WON
cdef int PATIENCE, DEEPEST

@cython.final
cdef class Lookout(VerdictSearch):
    cdef States fates
    cdef Words waiting
    cdef long long waiting_count

    cdef int sees_win(self, Word *state) except -1 nogil
    cdef int _wins(self, int number, int depth) except -1 nogil
    cdef int _take_best(self, long long first) noexcept nogil
