cimport cython

from games.solvers.meter cimport Meter
from games.solvers.words cimport Words

@cython.final
cdef class States:
    cdef readonly int count
    cdef int width, stride, bucket_bits
    cdef Words rows, buckets
    cdef Meter meter

    cdef int add(self, unsigned long long *state) except -1 nogil
    cdef void expect(self, unsigned long long *state) noexcept nogil
    cdef void read(self, int number, unsigned long long *state) noexcept nogil
    cdef unsigned long long note(self, int number, int index) noexcept nogil
    cdef void set_note(self, int number, int index, unsigned long long word) noexcept nogil
    cdef unsigned long long _fingerprint(self, unsigned long long *state) noexcept nogil
    cdef bint _holds(self, int number, unsigned long long *state) noexcept nogil
    cdef int _spread(self) except -1 with gil
