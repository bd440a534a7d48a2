from games.solvers.bits cimport Cards
from games.solvers.building.knots cimport Knots
from games.solvers.klondike.lenient cimport LenientGame
from games.solvers.search cimport Search
from games.solvers.words cimport Words

cdef int WASTE_SHIFT

cdef class KlondikeSearch(Search):
    cdef Knots knots
    cdef LenientGame lenient
    cdef Words talon_order, turned, waste_after, draws_to
    cdef Cards deck, kings, talon_cards, bottoms
    cdef Cards up, dealt, home, talon, locked, built
    cdef int column_count, turn, talon_size, waste
    cdef Cards child_up, child_dealt
    cdef long long child_waste

    cdef void read(self) noexcept nogil
    cdef Cards fitting(self, Cards bare) noexcept nogil
    cdef Cards reach(self) noexcept nogil
    cdef int draws_through(self, int stock) noexcept nogil
    cdef int _line_up_talon(self) noexcept nogil
    cdef Cards _turn_through(self, int waste, int size, int draws) noexcept nogil
    cdef void move(self, int card, bint going_home) noexcept nogil
