# The inline twins of the functions in codes.py.

cdef inline int code_of(int suit, int rank) noexcept nogil:
    return (suit << 4) | rank

cdef inline int rank_of(int card) noexcept nogil:
    return card & 15

cdef inline int shift_step(int source, int target, int length) noexcept nogil:
    return (source << 9) | (target << 4) | length

cdef inline int source_of(int step) noexcept nogil:
    return step >> 9

cdef inline int target_of(int step) noexcept nogil:
    return (step >> 4) & 31

cdef inline int length_of(int step) noexcept nogil:
    return step & 15
