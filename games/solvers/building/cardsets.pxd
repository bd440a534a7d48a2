ctypedef unsigned long long Cards

cdef Cards twins(Cards cards) noexcept nogil
cdef Cards pairs(Cards cards) noexcept nogil
cdef Cards bases(Cards cards) noexcept nogil
cdef Cards builders(Cards cards) noexcept nogil
cdef Cards covered_by(Cards built, Cards crossed) noexcept nogil
cdef Cards with_room(Cards holders, Cards built) noexcept nogil
cdef Cards run_from(Cards card, Cards built, Cards crossed) noexcept nogil
cdef Cards higher_in_suit(Cards cards) noexcept nogil
cdef Cards lower_in_suit(Cards cards) noexcept nogil
cdef Cards next_home(Cards home) noexcept nogil
cdef Cards safe_home(Cards home) noexcept nogil
