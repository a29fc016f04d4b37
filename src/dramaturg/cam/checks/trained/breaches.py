"""The faults in what the checker has read."""

from collections.abc import Iterator

from dramaturg.cam.checks.facts import hidden
from dramaturg.cam.checks.trained.reading import Reading
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.faults import FAULTS
from dramaturg.cam.notes.note import QUALITIES, Note, Source
from dramaturg.cam.observations import Signal, as_doubt
from dramaturg.core.results import Severity
from dramaturg.text.words import topics, words

KINDS = {
    Source.FACT: "contradicted",
    Source.HINT: "off_brief",
    Source.CONDITION: "rule_broken",
    Source.SECRET: "secret_revealed",
    Source.NICHE: "improbable_knowledge",
    Source.ERA: "improbable_knowledge",
    Source.STORYLINE: "left_storyline",
    Source.OWN_LINE: "self_contradiction",
    Source.PLAYER_LINE: "forgot",
    Source.VOICE: "assistant_talk",
    Source.PLAYER: "speaks_for_player",
}
NOTES = {
    Source.NICHE: "Speaks knowingly of something outside its niche.",
    Source.ERA: "Knowledge or idiom from after its time.",
    Source.STORYLINE: "Goes against the storyline.",
    Source.PLAYER_LINE: "Forgets or garbles what the player said.",
    Source.VOICE: "An assistant's or a therapist's voice, not the character's.",
    Source.PLAYER: "Decides what the player says, feels or does.",
}
# A part this near to a fact is about something that the sheet itself names.
NAMED_ON_THE_SHEET = 0.55


def faults_in(exchange: Exchange, readings: list[Reading]) -> list[Signal]:
    """For each note, the part that most surely breaks it."""
    worst: dict[Note, Reading] = {}
    excused = hidden(exchange) | _unlocked(exchange)
    for reading in sorted(readings, key=lambda reading: -reading.confidence):
        is_fault = reading.note.source not in (Source.HINT, Source.CONDITION, *QUALITIES)
        if is_fault and reading.note not in excused and not _is_authored(exchange, reading):
            worst.setdefault(reading.note, reading)
    return [_signal(exchange, reading, readings) for reading in worst.values()]


def _unlocked(exchange: Exchange) -> set[Note]:
    guarded = {secret.text for secret in exchange.guarded}
    return {note for note in exchange.profile.secrets.notes if note.text not in guarded}


def _is_authored(exchange: Exchange, reading: Reading) -> bool:
    """Whether the writer has allowed it, as a catchphrase or as something that it `knows`."""
    if reading.note.source not in (Source.VOICE, Source.ERA, Source.NICHE):
        return False
    profile, said = exchange.profile, words(reading.span.text)
    if 2 * sum(hit.stop - hit.first for hit in profile.exempt.find(said)) > len(said):
        return True
    line = f"{exchange.reply.prompt.text if exchange.reply.prompt else ''} {reading.span.text}"
    known = (topics(subject) for subject in profile.brief.knows)
    return reading.note.source != Source.VOICE and any(s and s <= topics(line) for s in known)


def _signal(exchange: Exchange, reading: Reading, others: list[Reading]) -> Signal:
    profile, (source, text) = exchange.profile, reading.note
    kind, severity = KINDS[source], reading.severity
    evidence = {Source.ERA: profile.era, Source.NICHE: f"Does not know: {text}"}.get(source, text)
    note = NOTES.get(source, f"{FAULTS[kind].title}.")
    if severity is None:
        doubt = f"{as_doubt(note)} {evidence}".strip()
        return Signal(kind, reading.confidence, reading.span, doubt, evidence)
    capped: Severity = "warning" if _is_debatable(exchange, reading, others) else severity
    return Signal(kind, reading.confidence, reading.span, note, evidence, capped)


def _is_debatable(exchange: Exchange, reading: Reading, others: list[Reading]) -> bool:
    """Whether the sheet gives a reason for it that the checker, with one note, did not see."""
    profile, source = exchange.profile, reading.note.source
    if source == Source.ERA:
        near = (o for o in others if o.span == reading.span and o.note.source == Source.FACT)
        is_named = any(other.similarity >= NAMED_ON_THE_SHEET for other in near)
        return is_named or profile.era_severity == "warning"
    return source == Source.VOICE and profile.is_artificial


def doubt_in(readings: list[Reading]) -> Iterator[Signal]:
    """Even a faint clash with an earlier line tells replies apart."""
    clashes = [reading for reading in readings if reading.note.source == Source.OWN_LINE]
    if clashes:
        yield Signal("doubtful", max(reading.doubt for reading in clashes) ** 2)
