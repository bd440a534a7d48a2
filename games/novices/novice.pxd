from games.solvers.dice cimport Dice

cdef int PILES, LONGEST_GAME, NOWHERE, DRAWS, REDEALS, RED

cdef class Novice:
    cdef tuple names
    cdef bint pairs_cards
    cdef int columns, ranks, stock, waste, turn, redeals, idle, first_distance
    cdef int[32] height, hidden, first_height, first_hidden
    cdef unsigned char[32][104] cards, first_cards
    cdef int[600] line, best_line
    cdef int played, choice, appeal
    cdef Dice dice

    cdef void consider(self) noexcept nogil
    cdef void make(self, int source, int target, int length) noexcept nogil
    cdef int distance(self) noexcept nogil

    cdef void offer(self, int source, int target, int length, int appeal) noexcept nogil
    cdef int top(self, int pile) noexcept nogil
    cdef bint builds_on(self, int card, int base) noexcept nogil
    cdef int run_length(self, int pile) noexcept nogil
    cdef void carry(self, int source, int target, int length) noexcept nogil
    cdef void _turn_cards(self, int source, int target, int count) noexcept nogil
    cdef int _attempt(self, int number, int undos) noexcept nogil
    cdef int _play_on(self, int kept) noexcept nogil
    cdef void _play(self, int step) noexcept nogil
    cdef void _set_up(self) noexcept nogil
