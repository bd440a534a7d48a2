cdef int NOWHERE, DRAWS, REDEALS, RANK, SUIT, RED

cdef class Novice:
    cdef tuple names
    cdef bint pairs_cards
    cdef int columns, ranks, stock, waste, redeals, idle, first_distance
    cdef int[32] height, hidden, first_height, first_hidden
    cdef unsigned char[32][104] cards, first_cards
    cdef int[600] line, best_line
    cdef int played, choice, appeal
    cdef unsigned long long dice

    cdef void consider(self) noexcept nogil
    cdef void make(self, int source, int target, int length) noexcept nogil
    cdef int distance(self) noexcept nogil

    cdef void offer(self, int source, int target, int length, int appeal) noexcept nogil
    cdef int top(self, int pile) noexcept nogil
    cdef void carry(self, int source, int target, int length) noexcept nogil
    cdef void turn_waste_over(self) noexcept nogil
    cdef int _attempt(self, int number, int undos) noexcept nogil
    cdef int _play_on(self, int kept) noexcept nogil
    cdef void _play(self, int step) noexcept nogil
    cdef void _set_up(self) noexcept nogil
    cdef int _roll(self, int sides) noexcept nogil
