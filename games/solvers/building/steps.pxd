cdef int HOME, CELL, COLUMN

cdef int step(int card, int target) noexcept nogil
