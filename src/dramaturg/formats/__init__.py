"""Reads the files that users have. A format is told by its content, never by its name."""
