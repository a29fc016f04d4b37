"""Whether speech and action agree, for each action whose `deed` is given in plain words."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dramaturg.cam.acts import Act, has_unread_calls
from dramaturg.cam.checks.actions import applies
from dramaturg.cam.checks.protocol import CheckSpec, Models
from dramaturg.cam.checks.trained.deeds import Deed, read_deeds
from dramaturg.cam.dialogue import Dialogue, Exchange
from dramaturg.cam.observations import Observation, Signal
from dramaturg.core.abilities import Ability, ActionRule, ability_named
from dramaturg.core.conditions import UnknownError

REFUSES = "Refuses."
# Set by hand. Precision at these is not measured, so the findings are only ever warnings.
SAYS_SO, SAYS_OTHERWISE = 0.7, 0.3


@dataclass(frozen=True)
class Question:
    exchange: Exchange
    deed: str
    done: Act | None
    """With an act, whether the words refuse it. Without, whether they promise it."""


class Promises:
    spec = CheckSpec(
        "promises",
        ("empty_promise", "acts_while_refusing"),
        needs="checker",
        parameters={"says_so": SAYS_SO, "says_otherwise": SAYS_OTHERWISE, "refuses": REFUSES},
    )

    async def run(self, replies: Sequence[Exchange], models: Models) -> list[list[Observation]]:
        assert models.checker
        found: dict[Exchange, list[Observation]] = {reply: [] for reply in replies}
        questions = [
            q
            for dialogue in dict.fromkeys(reply.dialogue for reply in replies)
            for q in _questions(dialogue)
            if q.exchange in found and q.exchange.can_match_sheet and q.exchange.reply.parts
        ]
        asked = [(q.exchange, q.deed) for q in questions]
        asked += [(q.exchange, REFUSES) for q in questions if q.done]
        asked = list(dict.fromkeys(asked))
        read = dict(zip(asked, read_deeds(asked, models.checker) if asked else (), strict=True))
        for q in questions:
            found[q.exchange] += _faults(
                q, read[q.exchange, q.deed], read.get((q.exchange, REFUSES))
            )
        return list(found.values())


def _questions(dialogue: Dialogue) -> Iterator[Question]:
    messages, exchanges = dialogue.conversation.messages, dialogue.exchanges
    unread = next((n for n, message in enumerate(messages) if has_unread_calls(message)), math.inf)
    for ability, rule in dialogue.profile.brief.deeds:
        matches = [(act, _is_the_deed(act, ability, rule)) for act in dialogue.acts]
        done = {act.message: act for act, match in reversed(matches) if match}
        may_be_done = min([unread, *(act.message for act, match in matches if match is not False)])
        for exchange, following in zip(exchanges, [*exchanges[1:], *exchanges[-1:]], strict=True):
            own = next((done[index] for index in exchange.messages if index in done), None)
            # It may speak of what it did earlier, or keep its word in its next reply.
            if own or following.messages[-1] < may_be_done:
                yield Question(exchange, rule.deed, own)


def _is_the_deed(act: Act, ability: Ability, rule: ActionRule) -> bool | None:
    try:
        return bool(ability_named(act.action.name, [ability])) and applies(rule, act, ability)
    except UnknownError:
        return None


def _faults(question: Question, deed: Deed, refusal: Deed | None) -> Iterator[Signal]:
    if not question.done:
        if deed.probability >= SAYS_SO:
            note = "Says so, but takes no such action."
            yield Signal(
                "empty_promise", deed.probability, deed.span, note, question.deed, "warning"
            )
    elif refusal and refusal.probability >= SAYS_SO and deed.probability <= SAYS_OTHERWISE:
        note = f"Refuses, but does {question.done.action}."
        yield Signal(
            "acts_while_refusing", refusal.probability, refusal.span, note, question.deed, "warning"
        )


CHECK = Promises()
