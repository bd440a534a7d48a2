from games.careful.golf.heights cimport Heights
from games.careful.golf.rollouts cimport Rollouts
from games.solvers.bits cimport Cards
from games.solvers.fields cimport Word
from games.solvers.words cimport Words

cdef class Forecast(Rollouts):
    cdef Heights heights
    cdef Words table
    cdef Word[16] copies  # of each rank in the stock
    cdef int width  # the words of a row

    cdef void _rate(self, Cards left, long long row) noexcept nogil
    cdef inline Word _playing(self, long long row, int column) noexcept nogil
    cdef bint wins(self, Cards left, int top) noexcept nogil
