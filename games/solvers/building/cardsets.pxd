from games.solvers.bits cimport Cards

cdef Cards ACES, FIRST_TWINS, RED, ALL

cdef int twin_of(int card) noexcept nogil
cdef bint is_base(int base, int card) noexcept nogil
cdef bint lies_crossed(int card, int base) noexcept nogil
cdef Cards ranks_up(Cards cards, int ranks) noexcept nogil
cdef Cards ranks_down(Cards cards, int ranks) noexcept nogil
cdef Cards twins(Cards cards) noexcept nogil
cdef Cards pairs(Cards cards) noexcept nogil
cdef Cards _both_twins(Cards cards) noexcept nogil
cdef Cards bases(Cards cards) noexcept nogil
cdef Cards builders(Cards cards) noexcept nogil
cdef Cards covered_by(Cards built, Cards crossed) noexcept nogil
cdef Cards with_room(Cards holders, Cards built) noexcept nogil
cdef Cards run_from(Cards card, Cards built, Cards crossed) noexcept nogil
cdef Cards higher_in_suit(Cards cards) noexcept nogil
cdef Cards lower_in_suit(Cards cards) noexcept nogil
cdef Cards suit_tops(Cards cards) noexcept nogil
cdef Cards next_home(Cards home) noexcept nogil
cdef Cards safe_home(Cards home) noexcept nogil
