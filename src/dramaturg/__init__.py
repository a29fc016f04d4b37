"""Tells you whether an AI character is believable, and whether a change made it worse."""


# The public names are listed in __init__.pyi and imported on first use, as is the loader itself,
# so the command starts at once.
def __getattr__(name: str) -> object:
    import lazy_loader

    find, _, names = lazy_loader.attach_stub(__name__, __file__)
    globals().update(__getattr__=find, __all__=names)
    return names if name == "__all__" else find(name)


def __dir__() -> list[str]:
    from dramaturg import __all__

    return list(__all__)
