from games.careful.golf.board cimport Board
from games.careful.golf.rollouts cimport Rollouts
from games.solvers.bits cimport Cards
from games.solvers.fields cimport Word
from games.solvers.golf.leaders cimport Leaders
from games.solvers.words cimport Words

cdef class Forecast(Rollouts):
    cdef Board basis  # what the table was filled in for
    cdef Leaders leaders
    cdef Words table
    cdef int columns, height
    cdef public int stoppers
    cdef int[64] column_of
    cdef long long[64] strides  # for each card, how far its column's height moves a row
    cdef int[16] copies
    cdef Cards stacked  # the places that have another on top

    cdef bint _covers(self, Board board) noexcept nogil
    cdef long long _row(self, Cards left) noexcept nogil
    cdef void _fill(self, int column, Cards left, Cards free, long long row) noexcept nogil
    cdef void _rate(self, Cards left, Cards free, long long row) noexcept nogil
    cdef bint wins(self, Cards left, int top) noexcept nogil
