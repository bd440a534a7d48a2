"""Players, their tokens, time zones and mail."""
