"""What curators do with deals, and the admin pages on which they do it."""
