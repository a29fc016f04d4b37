"""Decisions on finished runs: did it get worse, does it pass, and does it agree with people?"""
