"""Verified wins, and the streaks that are derived from them."""
