"""Challenges and live races: small contests over one deal, entered by a link."""
