cimport cython

from games.solvers.building.cardsets cimport Cards
from games.solvers.klondike.search cimport KlondikeSearch

@cython.final
cdef class VerdictSearch(KlondikeSearch):
    cdef int up_points, talon_points, unmoved_points

    cdef int expand(self) except -1 nogil
    cdef int guess(self) except -1 nogil
    cdef Cards _loose_end(self, Cards reached) noexcept nogil
    cdef Cards _after(self, Cards wanted, Cards reserve) noexcept nogil
    cdef Cards _called(self, Cards needed, Cards spare) noexcept nogil
    cdef int _offer_each(self, Cards cards, int target) except -1 nogil
