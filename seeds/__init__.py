"""The numbered deals that ship, a JSON Lines file for each game."""
