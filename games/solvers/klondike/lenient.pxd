cimport cython

from games.solvers.bits cimport Cards
from games.solvers.meter cimport Meter
from games.solvers.states cimport States
from games.solvers.words cimport Words

@cython.final
cdef class LenientGame:
    cdef Meter meter
    cdef States solved
    cdef Words under
    cdef Cards deck, kings, talon_cards
    cdef int column_count

    cdef int is_winnable(self, Cards up, Cards dealt) except -1 nogil
    cdef int _has_winning_build(self, Cards up, Cards dealt) except -1 nogil
    cdef int _wins_by_building(self, Cards cards, Cards fitting, Cards up, Cards dealt) except -1 nogil
    cdef Cards _with_room(self, Cards up, Cards dealt) noexcept nogil
    cdef Cards _turned_up(self, Cards leaving) noexcept nogil
