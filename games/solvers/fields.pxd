# The inline twins of the functions in fields.py.

ctypedef unsigned long long Word

cdef inline Word field(Word word, int start, int width) noexcept nogil:
    return (word >> start) & ((1ULL << width) - 1)

cdef inline Word halves(Word high, Word low) noexcept nogil:
    return (high << 32) | low

cdef inline Word high_half(Word word) noexcept nogil:
    return word >> 32

cdef inline Word low_half(Word word) noexcept nogil:
    return field(word, 0, 32)

cdef inline Word wrap(Word index, Word size) noexcept nogil:
    return index & (size - 1)

cdef inline Word scramble(Word word) noexcept nogil:
    return (word ^ high_half(word)) * 0x9E3779B97F4A7C15ULL
