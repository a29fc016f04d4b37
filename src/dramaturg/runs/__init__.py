"""A run folder: its store, and the jobs that fill it and resume."""
