from games.careful.golf.board cimport Board
from games.solvers.bits cimport Cards
from games.solvers.fields cimport Word

cdef class Rollouts:
    cdef Board board
    cdef Word[64] order  # the unseen ranks: the stock from its last card, then the face-down cards

    cdef bint wins(self, Cards left, int top) noexcept nogil
