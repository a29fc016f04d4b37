"""Intervals, tests and ratings, over independent units such as conversations."""
