"""Importing these modules registers their pages."""

from curation.admin import calendar, candidates, log, numbered

__all__ = ["calendar", "candidates", "log", "numbered"]
