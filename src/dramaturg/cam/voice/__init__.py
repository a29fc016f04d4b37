"""Verbal habits: what a character, a model or a whole cast says far too often."""
