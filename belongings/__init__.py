"""All that is one player's, across the apps: exported, or brought from a guest to an account."""
