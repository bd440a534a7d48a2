cdef class Meter:
    cdef readonly long long nodes
    cdef long long node_limit, next_check, free_words
    cdef double deadline

    cdef int spend(self) except -1 nogil
    cdef int check(self) except -1 with gil
    cdef int reserve(self, long long words) except -1 nogil
    cdef void refund(self, long long words) noexcept nogil
