from games.careful.golf.rollouts cimport Rollouts
from games.solvers.bits cimport Cards
from games.solvers.fields cimport Word

cdef class Hunches(Rollouts):
    cdef Cards[64] covers, covered  # for each card, those that lie right on it, and right under it
    cdef int[64] ranks
    cdef Cards[16] fitting
    cdef Word unseen
    cdef public int[16] w
    cdef int chosen, dealt

    cdef bint wins(self, Cards left, int top) noexcept nogil
    cdef void _show(self, Cards cards) noexcept nogil
    cdef Cards _freed(self, Cards left, int card) noexcept nogil
    cdef int _best_chain(self, Cards left, Cards free, int top, int shown) noexcept nogil
