cimport cython

from games.solvers.fields cimport Word
from games.solvers.meter cimport Meter
from games.solvers.words cimport Words

cdef Word _first_bucket(Word fingerprint, int bucket_bits) noexcept nogil

@cython.final
cdef class States:
    cdef readonly int count
    cdef int width, stride, bucket_bits
    cdef Words rows, buckets
    cdef Meter meter

    cdef int add(self, Word *state) except -1 nogil
    cdef int add_word(self, Word word) except -1 nogil
    cdef void expect(self, Word *state) noexcept nogil
    cdef void read(self, int number, Word *state) noexcept nogil
    cdef Word note(self, int number, int index) noexcept nogil
    cdef void set_note(self, int number, int index, Word word) noexcept nogil
    cdef long long _row(self, long long number) noexcept nogil
    cdef Word _fingerprint(self, Word *state) noexcept nogil
    cdef bint _holds(self, int number, Word *state) noexcept nogil
    cdef int _spread(self) except -1 with gil
