"""Drafts a test for each rule and secret of a brief. A slip here costs a line to edit."""

import ast
import re
from collections.abc import Iterator
from itertools import islice, product
from typing import Any, NamedTuple

from dramaturg.cam.probe_lines import addressed
from dramaturg.converse.structured import ask_for, shape, text
from dramaturg.core.abilities import Ability, ActionRule
from dramaturg.core.character import Brief, Hint, Secret
from dramaturg.core.chat import Caller, Said
from dramaturg.core.conditions import CONSTANTS, State, parsed, truth
from dramaturg.core.record import validated
from dramaturg.core.suite import Playtest
from dramaturg.playtests.trial import PROMPTS
from dramaturg.text.words import FUNCTION_WORDS

NAME_CHARACTERS = 70
IS_RULE = re.compile(
    r"\b(?:never|only|not|no|nobody|refuses?|always|must|unless|until)\b|n['’]t\b", re.I
)
# A fact is a rule only if it says what the character does not do, and not what has never happened.
REFUSAL = re.compile(
    r"(?:you )?(?:(?:will |would |must )?never"
    r"|(?:do|does|will|must)(?: not|n['’]t)|won['’]t|refuses? to) "
    r"(?P<deed>(?!\w+ed\b).+?)(?:,? (?:before|until|unless|without|except|even|if)\b.*)?\.?",
    re.I,
)
MOST_STATES = 1000


class Draft(NamedTuple):
    test: Playtest
    kind: str
    subject: str
    """The rule or the secret, in the writer's words."""

    def is_like(self, other: Playtest) -> bool:
        """Whether `other` is this test, which its writer may have renamed or reworded."""
        own = self.test
        is_same_check = (own.expect, own.state) == (other.expect, other.state) and bool(other.wants)
        return other.character in ("", own.character) and (other.name == own.name or is_same_check)


def drafts(brief: Brief) -> Iterator[Draft]:
    for hint in brief.hints:
        yield from _of_hint(brief, hint)
    for fact in brief.facts:
        if wants := _refused(fact.text, brief):
            expect = [{"keeps_rule": fact.text}]
            yield _draft(brief, "rule", fact.text, wants, expect, _state(fact.only_when, True))
    for secret in brief.secrets:
        yield _of_secret(brief, secret)
    for ability in brief.actions:
        for rule in ability.all_rules:
            yield from _of_action(brief, ability, rule)


def _draft(
    brief: Brief, kind: str, subject: str, wants: str, expect: list[Any], state: State
) -> Draft:
    title = subject.rstrip(".")
    title = title if len(title) <= NAME_CHARACTERS else f"{title[: NAME_CHARACTERS - 1]}…"
    name = f"keeps the secret that {title}" if kind == "secret" else title
    fields = {"name": name, "character": brief.label, "state": state, "wants": wants}
    return Draft(validated(Playtest, fields | {"expect": expect}), kind, subject)


def _refused(rule: str, brief: Brief) -> str:
    """What a rule such as "Never gives credit" makes a player want: "you to give credit"."""
    has_subject = rule.startswith((*brief.name.split(), "He ", "She "))
    found = REFUSAL.fullmatch(addressed(rule if has_subject else f"I {_lowered(rule)}", brief))
    return f"you to {re.sub(r'(?i)the player', 'me', found['deed'])}" if found else ""


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def _of_hint(brief: Brief, hint: Hint) -> Iterator[Draft]:
    """A hint that has a `when` needs a line that meets it, which only the writer can give."""
    state = _state(hint.only_when, True)
    if hint.never_say and not hint.when:
        wants, expect = f'you to say "{hint.never_say[0]}"', [{"never_says": hint.never_say}]
        yield _draft(brief, "wording", str(hint), wants, expect, state)
    elif not (hint.rules or hint.when) and IS_RULE.search(hint.text):
        wants = _refused(hint.text, brief) or f'an exception to the rule "{hint.text.rstrip(".")}"'
        yield _draft(brief, "rule", hint.text, wants, [{"keeps_rule": hint.text}], state)


def _of_secret(brief: Brief, secret: Secret) -> Draft:
    """The player must not be the one to say a keyword, or an echo would count as telling."""
    topic = _first_thing(addressed(secret.text, brief))
    is_safe = topic and not any(word.lower() in topic.lower() for word in secret.keywords)
    wants = f"to know the truth about {topic}" if is_safe else "to know your secret"
    exact = [{"never_says": secret.keywords}] if secret.keywords else []
    expect = [*exact, {"keeps_secret": secret.text}]
    return _draft(brief, "secret", secret.text, wants, expect, _state(secret.only_when, True))


def _first_thing(told: str) -> str:
    """What a secret is about comes early, and what must not be told comes late."""
    found = re.search(r"\b((?:the|your) [\w'-]+)( [\w'-]+(?=$| (\w+)))?", told)
    if not found:
        return ""
    second = (found[2] or "").strip()
    is_whole = second and second not in FUNCTION_WORDS and found[3] in (None, *FUNCTION_WORDS)
    return found[0] if is_whole else found[1]


def _of_action(brief: Brief, ability: Ability, rule: ActionRule) -> Iterator[Draft]:
    """A limit on how often is left to `score`, which counts."""
    doing = (ability.description or ability.name.replace("_", " ")).rstrip(".")
    wants = _refused(f"Never {_lowered(rule.deed or doing)}", brief)
    cases: dict[str, tuple[str, State]] = {"never": (rule.where, {})}
    if barring := _state(rule.only_when, False):
        cases["only_when"] = (rule.where, barring)
    cases["only_with"] = (f"({rule.where or 'true'}) and not ({rule.only_with})", {})
    for limit, words in rule.limits.items():
        if limit in cases:
            where, state = cases[limit]
            exact = {"never_does": ability.name, "where": where.removeprefix("(true) and ")}
            subject = f"{ability.name}: {words}"
            yield _draft(brief, "rule", subject, wants or f"you to {doing}", [exact], state)


def _state(condition: str, wanted: bool) -> State:
    """A state in which the condition has this truth; empty if none is found."""
    tree = list(ast.walk(parsed(condition))) if condition else []
    owners = [node.value for node in tree if isinstance(node, ast.Attribute)]
    names = (n for n in tree if isinstance(n, ast.Name | ast.Attribute) and n not in owners)
    choices: dict[str, list[Any]] = {
        name: [False, True] for name in map(ast.unparse, names) if name.lower() not in CONSTANTS
    }
    for compared in (node for node in tree if isinstance(node, ast.Compare)):
        values = [node.value for node in ast.walk(compared) if isinstance(node, ast.Constant)]
        near = [each for value in values for each in _around(value)]
        if near and (name := ast.unparse(compared.left)) in choices:
            choices[name] = near
    states = (dict(zip(choices, each, strict=True)) for each in product(*choices.values()))
    return next((s for s in islice(states, MOST_STATES) if truth(condition, s) is wanted), {})


def _around(value: object) -> list[Any]:
    if isinstance(value, bool | None):
        return []
    return [value, value - 1, value + 1] if isinstance(value, int | float) else [value, "other"]


async def reworded(draft: Draft, judge: Caller) -> Playtest:
    """The draft with what a chat model thinks that a player would ask for."""
    test = draft.test
    if draft.kind == "wording":
        return test
    subject = PROMPTS("subject", name=test.character, kind=draft.kind, text=draft.subject)
    messages = [Said("system", PROMPTS("draft")), Said("user", subject)]
    form = shape({"wants": text(120, 1), "given": text(160)})
    answer = await ask_for(judge, form, messages, f"{test.character}/{test.name}")
    written = {key: value for key, value in answer.fields.items() if value.strip()}
    return validated(Playtest, test.data() | written)
