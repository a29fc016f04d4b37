"""What a judge is shown of one reply, and what it gives back."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from dramaturg.cam.checks.facts import hidden
from dramaturg.cam.checks.hints import is_countable, policy_of
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import Note
from dramaturg.cam.notes.search import nearest_said
from dramaturg.cam.observations import Verdict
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
        # Whether the checker has been over the reply already.
        self.is_read = is_read = is_embedded and exchange.can_match_sheet
        self.sample = f"{exchange.dialogue.conversation.id}/{reply.index}"
        self.name, self.era, self.catchphrases = brief.name, brief.era, brief.catchphrases
        self.does_not_know = brief.does_not_know if checks_facts else ()
        self.storyline = [step.text for step in profile.storyline]
        self.secrets = [secret.text for secret in exchange.guarded] if checks_facts else []
        self.reply = without_orders(reply.text)
        self.facts = _facts(exchange, room.facts, is_embedded) if checks_facts else []
        judged = (h for h in brief.hints if "usefulness" in metrics and not is_countable(h))
        self.settled = _settled(exchange) if is_read else {}
        self.prompt = reply.prompt.text if reply.prompt else ""
        self.hints = {f"H{number}": hint for number, hint in enumerate(judged, 1)}
        self.due = {k: h for k, h in self.hints.items() if self.settled.get(h) is not False}
        self.styles = {key: hint for key, hint in self.due.items() if not hint.rules}
        self.policies: dict[str, list[tuple[str, Hint]]] = defaultdict(list)
        for key, hint in self.hints.items():
            self.policies[policy_of(hint)].append((key, hint))
        self.has_spoken = exchange.number > 0
        messages = exchange.dialogue.conversation.messages
        # The window moves in strides, so that most prompts start as the last one did.
        stride = room.messages // 2
        first = max(0, (reply.index - stride) // stride * stride)
        recalls = first and ("coherence" in metrics or not is_embedded)
        recalled = _recalled(exchange, room.recalled, first, is_read) if recalls else []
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


def _settled(exchange: Exchange) -> dict[Hint, bool]:
    """Whether the checker found each hint due: small judges say yes to most conditions."""
    due = {seen.hint for seen in exchange.observed if isinstance(seen, Verdict)}
    return {hint: hint in due for hint in exchange.profile.brief.hints}


def _recalled(exchange: Exchange, count: int, stop: int, by_meaning: bool) -> list[int]:
    """The places of the messages before `stop` that bear most on the reply."""
    if not by_meaning:
        return exchange.dialogue.by_word.best(exchange.query, count, stop)
    near = [touch for query in exchange.sought for touch in nearest_said(exchange, query, count)]
    books = exchange.dialogue.notebooks
    ranked = (
        books[note.source].line_of[note] for note, _ in sorted(near, key=lambda t: -t.similarity)
    )
    return [line for line in dict.fromkeys(ranked) if line < stop][:count]


def _facts(exchange: Exchange, most: int, only_near: bool) -> list[Note]:
    profile, known = exchange.profile, exchange.profile.facts.notes
    if len(known) <= most:
        ranked = list(known)
    elif exchange.can_match_sheet:
        near = [touch for query in exchange.sought for touch in profile.facts.nearest(query, most)]
        ranked = [fact for fact, _ in sorted(near, key=lambda touch: -touch.similarity)]
    else:
        ranked = []
    if not (only_near and exchange.can_match_sheet):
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
    leanings: dict[str, float] = field(default_factory=dict)
    """Faults that a small judge leans towards, which weigh on a score and are no findings."""
