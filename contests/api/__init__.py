"""The routes of challenges and races."""
