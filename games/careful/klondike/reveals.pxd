from games.solvers.bits cimport Cards
from games.solvers.klondike.verdict cimport VerdictSearch

cdef int STEP, PARENT, REVEALS, MOST_STATES, STATES_AFTER_THE_FIRST

cdef class Reveals(VerdictSearch):
    cdef list found

    cdef int _take_each(self, Cards cards, int target) except -1
    cdef int _remember(self, int code) except -1
