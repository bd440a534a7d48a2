"""Players, their tokens and their time zones."""
