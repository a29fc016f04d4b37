"""Tells you whether an AI character is believable, and whether a change made it worse."""

import lazy_loader

# The public names are listed in __init__.pyi and imported on first use, so the command starts at
# once.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
