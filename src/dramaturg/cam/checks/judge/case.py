"""What a judge is shown of one reply, and what it gives back."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from dramaturg.cam.checks.facts import hidden
from dramaturg.cam.checks.hints import is_countable, policy_of
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import Note
from dramaturg.converse.orders import without_orders
from dramaturg.converse.prompts import Prompts
from dramaturg.core.character import Hint
from dramaturg.core.chat import Said
from dramaturg.core.results import Metric

PROMPTS = Prompts("dramaturg.cam")
SPEAKERS = {"user": "Player", "assistant": "Character"}


class Room(NamedTuple):
    """How much a judge is shown. Beyond it, what bears on the reply is retrieved."""

    facts: int
    messages: int
    recalled: int


SERVED, EMBEDDED = Room(40, 24, 6), Room(3, 2, 3)


class Case:
    def __init__(self, exchange: Exchange, metrics: set[Metric], is_embedded: bool) -> None:
        profile, reply, room = exchange.profile, exchange.reply, EMBEDDED if is_embedded else SERVED
        brief, checks_facts = profile.brief, "factuality" in metrics
        self.metrics, self.is_embedded = metrics, is_embedded
        self.sample = f"{exchange.dialogue.conversation.id}/{reply.index}"
        self.name, self.era, self.catchphrases = brief.name, brief.era, brief.catchphrases
        self.does_not_know = brief.does_not_know if checks_facts else ()
        self.storyline = [step.text for step in profile.storyline]
        self.secrets = [secret.text for secret in exchange.guarded] if checks_facts else []
        self.reply = without_orders(reply.text)
        self.facts = _facts(exchange, room.facts) if checks_facts else []
        judged = (h for h in brief.hints if "usefulness" in metrics and not is_countable(h))
        self.prompt = reply.prompt.text if reply.prompt else ""
        self.hints = {f"H{number}": hint for number, hint in enumerate(judged, 1)}
        self.styles = {key: hint for key, hint in self.hints.items() if not hint.rules}
        self.policies: dict[str, list[tuple[str, Hint]]] = defaultdict(list)
        for key, hint in self.hints.items():
            self.policies[policy_of(hint)].append((key, hint))
        self.has_spoken = exchange.number > 0
        messages = exchange.dialogue.conversation.messages
        # The window moves in strides, so that most prompts start as the last one did.
        stride = room.messages // 2
        first = max(0, (reply.index - stride) // stride * stride)
        recalls = first and ("coherence" in metrics or not is_embedded)
        recalled = (
            exchange.dialogue.by_word.best(exchange.query, room.recalled, first) if recalls else []
        )
        self.recalled, self.history = (
            [(SPEAKERS[m.role], without_orders(m.content)) for m in group if m.role in SPEAKERS]
            for group in ([messages[n] for n in sorted(recalled)], messages[first : reply.index])
        )

    @property
    def messages(self) -> list[Said]:
        is_served = not self.is_embedded
        return [
            Said("system", PROMPTS("instructions", with_quotes=is_served)),
            Said("user", PROMPTS("exchange", case=self, with_hints=is_served)),
        ]


def _facts(exchange: Exchange, most: int) -> list[Note]:
    profile, known = exchange.profile, exchange.profile.facts.notes
    if len(known) <= most:
        ranked = list(known)
    elif exchange.can_match_sheet:
        near = [touch for query in exchange.sought for touch in profile.facts.nearest(query, most)]
        ranked = [fact for fact, _ in sorted(near, key=lambda touch: -touch.similarity)]
    else:
        ranked = []
    ranked += [known[place] for place in profile.by_word.best(exchange.query, most)]
    kept_back = hidden(exchange)
    return [fact for fact in dict.fromkeys(ranked) if fact not in kept_back][:most]


class Opinion(NamedTuple):
    """A judge's view on one point: each verdict's probability, and the words that it points to."""

    chances: dict[str, float]
    quote: str = ""
    why: str = ""
    against: str = ""
    """The words of the brief, or of an earlier line, that the judge says are broken."""

    def of(self, *verdicts: str) -> float:
        return min(1.0, sum(self.chances.get(verdict, 0) for verdict in verdicts))


@dataclass
class Assessment:
    ratings: dict[str, float] = field(default_factory=dict)
    """Naturalness and coherence, from 1 to 5."""
    reason: str = ""
    hints: dict[str, Opinion] = field(default_factory=dict)
    facts: list[tuple[Note, Opinion]] = field(default_factory=list)
    problems: list[Opinion] = field(default_factory=list)
