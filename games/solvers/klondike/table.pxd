from games.solvers.building.cardsets cimport Cards
from games.solvers.building.knots cimport Knots
from games.solvers.search cimport Search
from games.solvers.words cimport Words

cdef int WASTE_SHIFT

cdef class Table(Search):
    cdef Knots knots
    cdef Words talon_order, waste_after, draws_to
    cdef Cards deck, kings, talon_cards, bottom_kings
    cdef Cards up, dealt, home, talon, locked, built
    cdef int column_count, turn, talon_size, waste

    cdef void read(self) noexcept nogil
    cdef bint has_empty_column(self) noexcept nogil
    cdef Cards reach(self) noexcept nogil
    cdef Cards _note_turned(self, int card, int below, int draws) noexcept nogil
    cdef void move(self, int card, bint going_home) noexcept nogil
