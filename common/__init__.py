"""What the domain code of every app shares: refusals, ids, queries, slots and the site's name."""
