# What a compiled solver takes from the processor and from C. machine.py says what each does.

from libc.stdlib cimport calloc, free, realloc

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    #define __builtin_popcountll(word) ((int) __popcnt64(word))
    #define __builtin_ctzll(word) ((int) _tzcnt_u64(word))
    #define __builtin_prefetch(address) ((void) 0)
    #endif
    """
    int count_bits "__builtin_popcountll" (unsigned long long word) noexcept nogil
    int lowest_bit "__builtin_ctzll" (unsigned long long word) noexcept nogil
    void __builtin_prefetch(void *address) noexcept nogil

cdef inline unsigned long long bit(int index) noexcept nogil:
    return 1ULL << index

cdef inline unsigned long long scramble(unsigned long long word) noexcept nogil:
    return (word ^ word >> 32) * 0x9E3779B97F4A7C15ULL

cdef inline void prefetch(unsigned long long *words, long long index) noexcept nogil:
    __builtin_prefetch(words + index)

cdef inline unsigned long long *allocate(long long count) except NULL nogil:
    return _granted(calloc(count, 8))

cdef inline unsigned long long *extend(unsigned long long *words, long long count) except NULL nogil:
    return _granted(realloc(words, count * 8))

cdef inline void release(unsigned long long *words) noexcept nogil:
    free(words)

cdef inline unsigned long long *_granted(void *block) except NULL nogil:
    if block == NULL:
        with gil:
            raise MemoryError
    return <unsigned long long *> block
