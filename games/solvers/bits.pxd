# The inline twins of the functions in bits.py.

ctypedef unsigned long long Cards

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    #define __builtin_popcountll(cards) ((int) __popcnt64(cards))
    #define __builtin_ctzll(cards) ((int) _tzcnt_u64(cards))
    #endif
    """
    int count "__builtin_popcountll" (Cards cards) noexcept nogil
    int lowest "__builtin_ctzll" (Cards cards) noexcept nogil

cdef inline Cards bit(int card) noexcept nogil:
    return 1ULL << card

cdef inline Cards below(int card) noexcept nogil:
    return bit(card) - 1

cdef inline Cards only_lowest(Cards cards) noexcept nogil:
    return cards & ~(cards - 1)

cdef inline Cards drop_lowest(Cards cards) noexcept nogil:
    return cards & (cards - 1)

cdef inline Cards gather(Cards *sets, Cards cards) noexcept nogil:
    cdef Cards found = 0
    while cards:
        found |= sets[lowest(cards)]
        cards = drop_lowest(cards)
    return found
