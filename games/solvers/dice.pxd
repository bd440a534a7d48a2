cimport cython

from games.solvers.fields cimport Word

@cython.final
cdef class Dice:
    cdef Word rolls

    cdef void seed(self, Word number) noexcept nogil
    cdef int roll(self, int sides) noexcept nogil
    cdef void shuffle(self, Word *words, int count) noexcept nogil
