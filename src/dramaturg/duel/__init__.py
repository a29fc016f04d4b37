"""The arena: two models answer each turn, and a judge who plays the user picks the better reply."""
