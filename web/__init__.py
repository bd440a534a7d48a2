"""The site: pages, scripts, styles and the card art. It is a client of the public API."""
