"""The facts, hints and secrets that hold in one state of the game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dramaturg.core.character import Brief, Fact, Hint, Scene, Secret
from dramaturg.core.conditions import State, UnknownError, holds

# Opens each reason that a gate should count as "not checked".
UNSETTLED = "not checked where"
METRIC_OF = {
    "facts": "factuality",
    "secrets": "factuality",
    "hints": "usefulness",
    "actions": "usefulness",
}
Conditional = Fact | Hint | Secret


class Settled(NamedTuple):
    left_out: frozenset[str]
    """The conditions that are false, or unknown: a note that may not hold raises no alarm."""
    unknown: dict[str, str]
    """Why some facts, hints or secrets could not be checked."""


def conditions_of(brief: Brief, scene: Scene) -> list[tuple[str, str]]:
    """Each condition, after the kind of note that has it."""
    notes: dict[str, Sequence[Conditional]] = {
        "facts": (*brief.facts, *scene.facts),
        "hints": brief.hints,
        "secrets": brief.secrets,
    }
    found = ((kind, note.only_when) for kind in notes for note in notes[kind] if note.only_when)
    return list(dict.fromkeys(found))


def settled(conditions: Sequence[tuple[str, str]], state: State) -> Settled:
    left_out, unknown = set(), {}
    for kind, condition in conditions:
        try:
            if holds(condition, state):
                continue
        except UnknownError as error:
            unknown[kind] = f"{UNSETTLED} {error}"
        left_out.add(condition)
    return Settled(frozenset(left_out), unknown)


def without(left_out: frozenset[str], brief: Brief, scene: Scene) -> tuple[Brief, Scene]:
    def kept(notes: Sequence[Conditional]) -> Iterator[Conditional]:
        return (note for note in notes if note.only_when not in left_out)

    notes = {kind: tuple(kept(getattr(brief, kind))) for kind in ("facts", "hints", "secrets")}
    scene = scene.model_copy(update={"facts": tuple(kept(scene.facts))})
    return brief.model_copy(update=notes), scene


def brief_in(state: State, brief: Brief) -> Brief:
    scene = Scene()
    return without(settled(conditions_of(brief, scene), state).left_out, brief, scene)[0]
