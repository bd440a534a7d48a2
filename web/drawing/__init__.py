"""A table as a picture. It is made from the visible piles, so it cannot show a hidden card."""
