from games.solvers.bits cimport Cards
from games.solvers.dice cimport Dice
from games.solvers.klondike.verdict cimport VerdictSearch
from games.solvers.words cimport Words

cdef class SampledSearch(VerdictSearch):
    cdef Dice dice
    cdef int sample
    cdef Cards unseen, given_columns, given_talon, given_bottoms
    cdef Words shuffled, stands_for, depth, given_under, given_order

    cdef void suppose(self, int sample) noexcept nogil
    cdef Cards in_sample(self, Cards word) noexcept nogil
    cdef void _shuffle(self) noexcept nogil
