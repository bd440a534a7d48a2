"""Starts, saved games, hints, verified wins, streaks and boards."""
