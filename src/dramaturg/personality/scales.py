"""The bundled questionnaires, and a short form of any."""

from functools import cache
from itertools import zip_longest

from dramaturg.core.resources import resource
from dramaturg.core.scale import Dimension, Item, Scale

BUNDLED = ("big5", "type")
SHORT_FORM = 4


@cache
def bundled(name: str) -> Scale:
    return Scale.model_validate(resource(f"personality/scales/{name}"))


def described(scale: Scale) -> Scale:
    """A user's scale, with our description of each dimension that it only names."""
    ours: dict[str, Dimension] = {d.name: d for name in BUNDLED for d in bundled(name).dimensions}
    return scale.model_copy(
        update={
            "dimensions": tuple(d if d.about else ours.get(d.name, d) for d in scale.dimensions)
        }
    )


def shortened(scale: Scale) -> Scale:
    """As many items for each dimension, keyed both ways and from different facets."""
    chosen: list[Item] = []
    for dimension in scale.dimensions:
        own = [item for item in scale.items if item.dimension == dimension.name]
        rising, falling = ([item for item in own if item.keyed == sign] for sign in (1, -1))
        mixed = [item for pair in zip_longest(rising, reversed(falling)) for item in pair if item]
        chosen += mixed[:SHORT_FORM]
    return scale.model_copy(update={"items": tuple(chosen)})
