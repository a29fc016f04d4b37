"""Actions that are written as tags in a reply's text: `Take it. [give_item(item="sword")]`."""

import re
from collections.abc import Sequence

from dramaturg.core.abilities import Ability, ability_named
from dramaturg.core.actions import Action
from dramaturg.core.errors import InputError
from dramaturg.core.pairs import read_arguments, typed
from dramaturg.core.record import validated

NAME, ARGUMENTS = "name", "arguments"
ADVICE = r"it needs a group for the action's name, as in \[(\w+): (.*?)\]"


class Tags:
    def __init__(self, pattern: str) -> None:
        """The groups `name` and `arguments`, or else the first two unnamed ones, give an action.

        Any other named group is the argument of that name.
        """
        try:
            self._pattern = re.compile(pattern, re.MULTILINE)
        except (re.error, OverflowError) as error:
            raise InputError(f"--action-pattern is not a regular expression: {error}") from None
        named = dict(self._pattern.groupindex)
        unnamed = (n for n in range(1, self._pattern.groups + 1) if n not in named.values())
        self._name = named.get(NAME) or next(unnamed, 0)
        self._arguments = named.get(ARGUMENTS) or next(unnamed, 0)
        self._others = [name for name in named if name not in (NAME, ARGUMENTS)]
        if not self._name:
            raise InputError(f"--action-pattern: {ADVICE}")

    @property
    def pattern(self) -> str:
        return self._pattern.pattern

    def taken_from(self, text: str, known: Sequence[Ability]) -> tuple[str, tuple[Action, ...]]:
        """The text without its tags, and their actions. Raises a ValueError for a garbled one."""
        tags = [tag for tag in self._pattern.finditer(text) if (tag[self._name] or "").strip()]
        for tag in reversed(tags):
            before, after = text[: tag.start()].rstrip(" \t"), text[tag.end() :].lstrip(" \t")
            if before.endswith("\n"):
                after = after.removeprefix("\n")
            is_between_words = before[-1:].strip() and after[:1].strip(".,;:!?\n")
            text = f"{before}{' ' if is_between_words else ''}{after}"
        return text.strip() if tags else text, tuple(self._action(tag, known) for tag in tags)

    def _action(self, tag: re.Match[str], known: Sequence[Ability]) -> Action:
        ability = ability_named(tag[self._name], known)
        written = (tag[self._arguments] or "") if self._arguments else ""
        arguments = read_arguments(written, ability.parameter_names if ability else ())
        arguments |= {other: typed(tag[other]) for other in self._others if tag[other] is not None}
        shown = ability.name if ability else tag[self._name]
        return validated(Action, {"name": shown, "arguments": arguments})
