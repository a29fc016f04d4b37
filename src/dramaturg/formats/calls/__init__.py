"""Joins logged calls, in which each request repeats the history, into conversations."""
