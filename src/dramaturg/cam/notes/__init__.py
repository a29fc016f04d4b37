"""Turns a sheet and a history into notes, and finds those that a passage touches."""
