"""The site: pages, scripts, styles and the card art, with the API's pictures of a table."""
