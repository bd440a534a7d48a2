from games.careful.golf.rollouts cimport Rollouts
from games.solvers.bits cimport Cards

cdef class Hunches(Rollouts):
    cdef Cards[64] covers, covered  # for each card, those that lie right on it, and right under it
    cdef int[64] ranks  # the board's, with the cards that this rollout has turned up
    cdef Cards[16] fitting  # likewise
    cdef int next_down  # the place in `order` of the next card to be turned up
    cdef int chosen

    cdef bint wins(self, Cards left, int top) noexcept nogil
    cdef void _turn_up(self, Cards cards) noexcept nogil
    cdef Cards _freed(self, Cards left, int played) noexcept nogil
    cdef int _best_chain(self, Cards left, Cards free, int top, int turned) noexcept nogil
