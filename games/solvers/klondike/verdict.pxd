from games.solvers.bits cimport Cards
from games.solvers.klondike.search cimport KlondikeSearch

cdef class VerdictSearch(KlondikeSearch):
    cdef int up_points, talon_points, unmoved_points
    cdef Cards to_column, to_home

    cdef bint find_steps(self) noexcept nogil
    cdef void take(self, int card, int target) noexcept nogil
    cdef Cards _loose_end(self, Cards reached) noexcept nogil
    cdef Cards _after(self, Cards wanted, Cards reserve) noexcept nogil
    cdef Cards _called(self, Cards needed, Cards spare) noexcept nogil
    cdef int _offer_each(self, Cards cards, int target) except -1 nogil
