"""The routes that show games and deals. None of them needs a token."""
