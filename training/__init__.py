"""Makes the checker's and the search's adapters from the base models: `python -m training`."""
