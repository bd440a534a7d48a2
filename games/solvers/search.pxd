from games.solvers.frontier cimport Frontier
from games.solvers.meter cimport Meter
from games.solvers.states cimport States
from games.solvers.words cimport Words

cdef int DIVE

cdef class Search:
    cdef readonly object steps
    cdef readonly int length, floor
    cdef readonly bint proven
    cdef Meter meter
    cdef Words state, child, held
    cdef long long held_words
    cdef tuple start
    cdef States seen
    cdef Frontier frontier
    cdef int order, pace, choices, parent, moves
    cdef unsigned long long win
    cdef bint complete

    cdef int expand(self) except -1 nogil
    cdef int bound(self) except -1 nogil
    cdef int guess(self) except -1 nogil
    cdef int offer(self, int step, int cost) except -1 nogil

    cdef bint _may_be_shorter(self, int length) noexcept nogil
    cdef int _hold(self, unsigned long long note, int priority) except -1 nogil
    cdef int _queue_held(self) except -1 nogil
    cdef int _queue_best_held(self) except -1 nogil
    cdef int _queue(self, long long start) except -1 nogil
    cdef int _visit(self, int number) except -1 nogil
    cdef int _run_greedy(self, long long last_node) except -1 nogil
    cdef int _run_beam(self, Words layer) except -1 nogil
    cdef int _run_exact(self, long long last_node) except -1 nogil
