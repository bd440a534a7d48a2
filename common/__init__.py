"""What the domain code of every app shares: refusals, ids, lookups and slots. It knows no HTTP."""
