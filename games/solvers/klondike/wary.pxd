from games.solvers.klondike.lookout cimport Lookout
from games.solvers.klondike.shortest cimport ShortestSearch

cdef class WarySearch(ShortestSearch):
    cdef Lookout lookout
    cdef bint is_wary
