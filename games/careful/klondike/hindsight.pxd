from games.careful.klondike.samples cimport SampledSearch
from games.solvers.bits cimport Cards
from games.solvers.dice cimport Dice
from games.solvers.fields cimport Word
from games.solvers.words cimport Words

cdef int FACE_DOWN, URGE, ENTRY, MOST_STEPS, MET_BITS, TRIES, NODES_A_TRY, STRONGEST_WHIM
cdef double WORTH_OF_THE_NEXT_TRY, TAKE_BACK_COST

cdef class Hindsight(SampledSearch):
    cdef Words stack, met
    cdef Dice whim_dice
    cdef Word searches
    cdef Word whims  # the seed of a try's whims, or 0 for none
    cdef Cards covering  # the locked cards that lie on a face-down one
    cdef long long top, siblings
    cdef int face_down, taken_back

    cdef double _worth(self, Word up, Word dealt) except -1 nogil
    cdef int _turns_all_up(self, Word up, Word dealt) except -1 nogil
    cdef bint _is_new(self) noexcept nogil
    cdef int _push_steps(self) except -1 nogil
    cdef void _push_each(self, Cards cards, int target) noexcept nogil
    cdef int _whim(self, int code) noexcept nogil
    cdef int _urge(self, int card, bint going_home) noexcept nogil
    cdef int _urge_from_talon(self, Cards moved, bint going_home) noexcept nogil
