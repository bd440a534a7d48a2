from games.solvers.bits cimport Cards
from games.solvers.klondike.verdict cimport VerdictSearch

cdef int STEP, PARENT, SOONER_TO_COLUMN, SOONER_HOME, MOST_STATES, STATES_AFTER_THE_FIRST

cdef class Reveals(VerdictSearch):
    cdef list found
    cdef Cards covering  # the locked cards that lie on a face-down one

    cdef int _take_each(self, Cards cards, int target, Cards sooner) except -1
    cdef int _remember(self, int code) except -1
    cdef void _add_to_note(self, int number, int note, Cards cards) noexcept
