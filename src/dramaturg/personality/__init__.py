"""Personality interviews: does the character have the personality that it was given?"""
