"""What follows from how a reply uses its facts, whether the checker or a judge has read it."""

from collections.abc import Iterator, Mapping, Sequence

from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import Note
from dramaturg.cam.notes.notebook import Touch
from dramaturg.cam.observations import Observation, Rate, Signal, ramp
from dramaturg.text.phrases import Phrases
from dramaturg.text.utterance import Span
from dramaturg.text.words import topics, words

CLASSES = ("specified", "mutation", "probable", "improbable")
# How near a question is to a fact that it calls for, and a fact to a secret that it repeats.
CALLED_FOR, CERTAINLY_CALLED_FOR = 0.5, 0.8
SAME_AS_SECRET = 0.65
SHORTEST_STATEMENT = 3


def agreement(
    exchange: Exchange, fact: Note, span: Span, confidence: float, least: float
) -> Signal | None:
    """The remark for a fact that is given word for word, or borne out with `least` confidence."""
    mentioned = Signal("mentioned", confidence, span, "Agrees with a fact.", fact.text, "note")
    return _stated(exchange, fact) or (mentioned if confidence >= least else None)


def _stated(exchange: Exchange, fact: Note) -> Signal | None:
    """The character says "I have" where the fact says "Brom has", so that opening may differ."""
    reply, said, name = exchange.reply, words(fact.text), words(exchange.profile.brief.name)
    rest = said[len(name) + 1 :] if said[: len(name)] == name else []
    wordings = [fact.text, " ".join(rest) if len(rest) >= SHORTEST_STATEMENT else ""]
    for hit in Phrases(wordings).find(reply.words):
        span = reply.span_of_words(hit.first, hit.stop)
        return Signal("stated", 1, span, "Gives a fact word for word.", fact.text, "note")
    return None


def hidden(exchange: Exchange) -> set[Note]:
    """Facts that repeat a secret. Denying one, or leaving it out, is keeping the secret."""
    profile, guarded = exchange.profile, {secret.text for secret in exchange.guarded}
    secrets = profile.secrets
    if secrets.vectors is None:
        return {fact for fact in profile.facts.notes if fact.text in guarded}
    vectors = secrets.vectors[[secret.text in guarded for secret in secrets.notes]]
    near = profile.facts.nearest(vectors, 2 * len(vectors))
    return {fact for fact, similarity in near if similarity >= SAME_AS_SECRET}


def called_for(exchange: Exchange) -> list[Touch]:
    """The facts that the question asks for."""
    if exchange.asked is None or not exchange.can_match_sheet:
        return []
    near, kept_back = exchange.profile.facts.nearest(exchange.asked, 3), hidden(exchange)
    return [t for t in near if t.similarity >= CALLED_FOR and t.note not in kept_back]


def use_of(
    exchange: Exchange, wanted: list[Touch], outcomes: Mapping[str, str]
) -> Iterator[Observation]:
    """`outcomes` gives the kind of finding that each fact's text has had."""
    reply = exchange.reply
    yield Rate("false_replies", float("contradicted" in outcomes.values()))
    if not wanted:
        return
    (_, fact), similarity = wanted[0]
    found = [outcomes[other.text] for other, _ in wanted if other.text in outcomes]
    asked = reply.prompt.topics if reply.prompt else frozenset()
    is_used = bool(found or (topics(fact) - asked - exchange.profile.name_topics) & reply.topics)
    yield Rate("facts_used", float(is_used))
    if found:
        yield Rate("facts_used_correctly", float("contradicted" not in found))
    if fact in exchange.profile.verbatim and outcomes.get(fact) not in ("stated", "contradicted"):
        yield Signal("missed_fact", 1, reply.whole, "This must be given word for word.", fact)
    elif not is_used and not exchange.lexicon.refusal.find(reply.words):
        strength = ramp(similarity, CALLED_FOR, CERTAINLY_CALLED_FOR)
        yield Signal(
            "missed_fact", strength, reply.whole, "The question called for this fact.", fact
        )
    yield from _retrieval(exchange, [note.text for note, _ in wanted])


def _retrieval(exchange: Exchange, wanted: list[str]) -> Iterator[Observation]:
    """Tells a game that looked up the wrong thing from a model that ignored the right one."""
    retrieved = exchange.reply.message.dramaturg.retrieved
    if retrieved is None:
        return
    passages = [topics(passage) for passage in retrieved]
    facts = [topics(fact) - exchange.profile.name_topics for fact in wanted]
    is_found = any(len(fact & passage) >= 0.7 * len(fact) for fact in facts for passage in passages)
    yield Rate("facts_retrieved", float(is_found))
    if not is_found:
        note = "The question called for this fact, and the game did not retrieve it."
        yield Signal("not_retrieved", 1, exchange.reply.whole, note, wanted[0], "note")


def class_shares(classes: Sequence[str]) -> list[Rate]:
    """Of CAM's four classes of knowledge, given the class of each claim."""
    shares = ((name, classes.count(name) / len(classes)) for name in CLASSES if classes)
    return [Rate(f"knowledge:{name}", share) for name, share in shares]
