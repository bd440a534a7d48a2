cimport cython

ctypedef unsigned long long Cards
ctypedef unsigned long long State

@cython.final
cdef class Board:
    cdef State start
    cdef Cards pyramid, talon, kings
    cdef int end, last_pass, kinds, count
    cdef Cards[64] above, beneath, partners, kin
    cdef int[64] kind
    cdef unsigned char[4096] removals
    cdef State[256] children
    cdef int[256] costs

    cdef Cards free_among(self, Cards cards, Cards left) noexcept nogil
    cdef Cards without_kings(self, Cards left, Cards uncovered) noexcept nogil
    cdef int expand(self, State state) noexcept nogil
    cdef void offer(self, Cards before, Cards left, Cards taken, int cursor, int redeals, int cost) noexcept nogil
    cdef int top_below(self, Cards left, int cursor) noexcept nogil
    cdef int fewest(self, Cards left, int kind) noexcept nogil
    cdef int bound(self, State state) noexcept nogil
