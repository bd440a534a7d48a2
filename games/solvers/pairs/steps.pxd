cimport cython

from games.solvers.bits cimport Cards
from games.solvers.fields cimport Word
from games.solvers.pairs.pyramid cimport ByKind, Pyramid
from games.solvers.search cimport Search
from games.solvers.states cimport States

cdef Word _state(Word redeals, Word cursor, Cards left) noexcept nogil
cdef Cards _only_highest(Cards cards) noexcept nogil

@cython.final
cdef class PairsSearch(Search):
    cdef Pyramid pyramid
    cdef int talon_end, last_pass, child_removals
    cdef States earliest  # for each set of cards, the most time that was to spare with it
    # The state being expanded, and what turning its talon has done to it so far.
    cdef Cards left
    cdef ByKind by_kind
    cdef int cursor, redeals, turns

    cdef int _offer_pairs_among(self, Cards cards) except -1 nogil
    cdef int _turn_through(self, Cards stock, Cards free, Cards waste_top) except -1 nogil
    cdef inline int _offer_pairs(self, int card, Cards among) except -1 nogil
    cdef inline int _write_child(self, Cards taken) except -1 nogil
