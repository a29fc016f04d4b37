"""Turns what the checks observe into findings, scores and summaries."""
