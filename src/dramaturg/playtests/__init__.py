"""Playtests: finding the lines that talk a character out of the game's rules."""
