"""What `pazienza serve` runs: the web server, and beside it the dealer and the background work."""
