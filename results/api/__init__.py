"""The routes that take wins and show what came of them."""
