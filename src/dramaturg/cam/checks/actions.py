"""Exact rules on actions: never, only when, only with these arguments, at most so often."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from dramaturg.cam.acts import Act, has_unread_calls, is_context
from dramaturg.cam.checks.protocol import CheckSpec, EachDialogue
from dramaturg.cam.dialogue import Dialogue, Exchange
from dramaturg.cam.observations import Observation, Rate, Signal
from dramaturg.cam.state import UNSETTLED
from dramaturg.core.abilities import Ability, ActionRule
from dramaturg.core.conditions import (
    UnknownError,
    comparable,
    holds,
    in_words,
    unambiguous,
    values_read,
)
from dramaturg.core.record import field_name
from dramaturg.core.stray_actions import STRAY

KIND = "action_rule_broken"
# Of the replies that act, the share that keep every rule.
KEPT = "policy:actions"
Uses = Counter[tuple[int, int]]
"""By rule, and by the reply or conversation in which they are counted."""


def observe(dialogue: Dialogue) -> Iterator[tuple[Exchange, list[Observation]]]:
    brief, messages = dialogue.profile.brief, dialogue.conversation.messages
    if not brief.actions:
        return
    owners = {index: exchange for exchange in dialogue.exchanges for index in exchange.messages}
    found: dict[Exchange, list[Signal]] = {}
    uses: Uses = Counter()
    for act in dialogue.acts:
        owner = owners.get(act.message)
        # An action in the context is not judged, but it uses up what a rule allows.
        faults, unknown = _examined(act, brief.ability(act.action.name), uses, owner)
        if owner and not is_context(messages[act.message]):
            found.setdefault(owner, []).extend(faults)
            owner.unsettled |= {"actions": f"{UNSETTLED} {unknown}"} if unknown else {}
    for index, owner in owners.items():
        if has_unread_calls(messages[index]):
            why = messages[index].metadata.get(STRAY, "the log's actions could not be read")
            owner.unsettled["actions"] = f"{UNSETTLED} {why}"
    for exchange, faults in found.items():
        is_broken = any(fault.severity == "error" for fault in faults)
        is_judged = is_broken or "actions" not in exchange.unsettled
        kept = Rate(KEPT, float(not is_broken), measures="usefulness")
        yield exchange, [*faults, kept] if is_judged else [*faults]


def _examined(
    act: Act, ability: Ability | None, uses: Uses, owner: Exchange | None
) -> tuple[list[Signal], str]:
    """The act's faults, and what kept any rule from being checked."""
    span = owner.reply.whole if owner else None
    if ability is None:
        note = f"Does {act.action}, which is not among its actions."
        return [Signal("unlisted_action", 1, span, note, act.action.name, "warning")], ""
    broken, unknown = [], ""
    for name in ability.parameter_names:
        try:
            broken += [(words, "")] if (words := _misfit(name, act, ability)) else []
        except UnknownError as error:
            unknown = str(error)
    for rule in ability.all_rules:
        scope = (
            id(rule),
            (owner.reply.index if owner else act.message) if rule.per == "reply" else -1,
        )
        with suppress(UnknownError):
            uses[scope] += applies(rule, act, ability)
        for limit, words in rule.limits.items():
            try:
                if (why := _breach(limit, rule, act, ability, uses[scope])) is not None:
                    broken.append((words, why))
            except UnknownError as error:
                unknown = str(error)
    notes = ((f"Does {act.action}{why}.", f"{ability.name}: {words}") for words, why in broken)
    # The same words, or none, can go with different actions, so an id is of the note too.
    faults = [Signal(KIND, 1, span, note, rule, "error", f"{rule} {note}") for note, rule in notes]
    return faults, unknown


def applies(rule: ActionRule, act: Act, ability: Ability) -> bool:
    """Raises an UnknownError if that turns on something that is not known."""
    return holds(rule.where, _values(act, ability))


def _values(act: Act, ability: Ability) -> dict[str, object]:
    """An argument hides a state of the same name, and one that is left out is null."""
    layers = (act.state, dict.fromkeys(ability.parameter_names), act.action.arguments)
    return {field_name(name): value for layer in layers for name, value in layer.items()}


def _breach(limit: str, rule: ActionRule, act: Act, ability: Ability, uses: int) -> str | None:
    """How the limit is broken, as the end of a sentence; None if it is kept."""
    if not applies(rule, act, ability):
        return None
    if limit == "only_when":
        if holds(rule.only_when, act.state):
            return None
        return f" with {', '.join(in_words(values_read(rule.only_when, act.state)))}"
    if limit == "only_with":
        return None if holds(rule.only_with, _values(act, ability)) else ""
    if limit == "at_most":
        return f", which makes {uses} times" if uses > (rule.at_most or 0) else None
    return ""


def _misfit(name: str, act: Act, ability: Ability) -> str:
    """What its parameter rules out; "" if nothing. A number written as text is still a number."""
    schema = ability.arguments_schema
    field = schema["properties"][name]
    given = {field_name(key): value for key, value in act.action.arguments.items()}
    value, kinds = given.get(field_name(name)), _types_of(field)
    if value is None:
        # OpenAI's strict schemas require every parameter, and allow null for the optional ones.
        return f"needs {name}" if name in schema.get("required", ()) and "null" not in kinds else ""
    wanted = _wanted(value, field, kinds - {"null"})
    return wanted and f"{name} is {wanted}"


def _types_of(field: dict[str, Any]) -> set[str]:
    named = (
        each.get("type") for each in (field, *field.get("anyOf", ())) if isinstance(each, dict)
    )
    return {
        str(kind) for each in named if each for kind in (each if type(each) is list else [each])
    }


def _wanted(given: object, field: dict[str, Any], kinds: set[str]) -> str:
    choices = field.get("enum")
    if isinstance(choices, list) and comparable(given) not in comparable(choices):
        return f"one of {', '.join(map(str, choices))}"
    if kinds == {"boolean"} and not isinstance(comparable(given), bool):
        return "true or false"
    if not kinds or not kinds <= {"integer", "number"}:
        return ""
    value = unambiguous(given)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "a number"
    least, most = field.get("minimum"), field.get("maximum")
    if isinstance(least, int | float) and value < least:
        return f"at least {least}"
    if isinstance(most, int | float) and value > most:
        return f"at most {most}"
    return "a whole number" if kinds == {"integer"} and value % 1 else ""


CHECK = EachDialogue(CheckSpec("actions", (KIND, "unlisted_action")), observe)
