"""What the domain code of every app shares: refusals, ids, queries and slots. It knows no HTTP."""
