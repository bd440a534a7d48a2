from games.solvers.fields cimport Word
from games.solvers.frontier cimport Frontier
from games.solvers.meter cimport Meter
from games.solvers.states cimport States
from games.solvers.words cimport Words

cdef int GREEDY, BEAM, EXACT, DIVE, POINTS_A_MOVE, TOO_LONG, HELD_PRIORITY, HELD_STATE
cdef Word EXPANDED

cdef Word _note(Word parent, Word moves, Word step) noexcept nogil
cdef int _parent_of(Word note) noexcept nogil
cdef int _moves_of(Word note) noexcept nogil
cdef int _step_of(Word note) noexcept nogil

cdef class Search:
    cdef readonly object steps
    cdef readonly int length, floor
    cdef readonly bint proven
    cdef Meter meter
    cdef Words state, child, held
    cdef long long held_count, record_size, last_node
    cdef tuple start
    cdef States seen
    cdef Frontier frontier
    cdef int order, pace, choices, parent, moves
    cdef Word win
    cdef bint complete

    cdef int expand(self) except -1 nogil
    cdef int bound(self) except -1 nogil
    cdef int guess(self) except -1 nogil
    cdef int offer(self, int step, int cost) except -1 nogil

    cdef bint _may_be_shorter(self, int length) noexcept nogil
    cdef int _hold(self, Word note, int priority) except -1 nogil
    cdef long long _record(self, long long index) noexcept nogil
    cdef int _queue_best_held(self) except -1 nogil
    cdef int _queue(self, long long start) except -1 nogil
    cdef int _visit(self, int number) except -1 nogil
    cdef int _follow_guesses(self) except -1 nogil
