cimport cython

from games.careful.golf.board cimport Board
from games.careful.golf.heights cimport Heights
from games.solvers.bits cimport Cards
from games.solvers.fields cimport Word
from games.solvers.words cimport Words

@cython.final
cdef class Reckoner:
    cdef Board board
    cdef Heights heights
    cdef dict numbers  # of the stocks
    cdef Word tallied  # the bits of a tally that count no blanks
    cdef long long stocks, keeps
    cdef Words draws, strips
    cdef Words kept  # for each row, the wins of drawing from the largest stocks

    cdef void _count_wins(self, Cards left, long long row) noexcept nogil
    cdef void _offer(self, long long *playing, int rank, long long strip) noexcept nogil
    cdef long long _take_best(self, long long best, long long one, long long other) noexcept nogil
    cdef long long _strip_after(self, int column, long long row) noexcept nogil
