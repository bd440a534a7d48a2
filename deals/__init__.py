"""Deals, the reserve of solved ones, and the schedule of dailies."""
