# The inline twins of the functions in memory.py.

from libc.stdlib cimport calloc, free, realloc

from games.solvers.fields cimport Word

cdef extern from *:
    """
    #ifdef _MSC_VER
    #define __builtin_prefetch(address) ((void) 0)
    #endif
    """
    void __builtin_prefetch(void *address) noexcept nogil

cdef inline void prefetch(Word *words, long long index) noexcept nogil:
    __builtin_prefetch(words + index)

cdef inline Word *allocate(long long count) except NULL nogil:
    return _granted(calloc(count, sizeof(Word)))

cdef inline Word *extend(Word *words, long long count) except NULL nogil:
    return _granted(realloc(words, count * sizeof(Word)))

cdef inline void release(Word *words) noexcept nogil:
    free(words)

cdef inline Word *_granted(void *block) except NULL nogil:
    if block == NULL:
        with gil:
            raise MemoryError
    return <Word *> block
