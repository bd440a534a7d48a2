"""What players do, from a start to a win, and all that follows from it, such as streaks."""
