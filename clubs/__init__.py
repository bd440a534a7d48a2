"""Clubs: private groups of players, who join by a code."""
