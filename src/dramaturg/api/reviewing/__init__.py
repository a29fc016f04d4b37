"""The review app: its files, its decisions, its simulator and its server."""
