"""How a reply follows each hint that takes reading, or has a condition."""

from collections.abc import Iterator

from dramaturg.cam.checks.hints import counted, is_countable, takes_reading
from dramaturg.cam.checks.trained.reading import SETTINGS, Reading
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.hint_text import WORDINGS, quoted, whole
from dramaturg.cam.notes.note import Note, Source
from dramaturg.cam.observations import NOT_SHOWN, REPORTED, Verdict, graded
from dramaturg.core.character import Hint
from dramaturg.text.phrases import contains


def verdicts(exchange: Exchange, readings: list[Reading]) -> Iterator[Verdict]:
    for hint in exchange.profile.brief.hints:
        if is_countable(hint):
            continue
        due = _due(exchange, hint, readings)
        if takes_reading(hint):
            own = [reading for reading in readings if reading.note == Note(Source.HINT, hint.text)]
            verdict = _read(exchange, hint, own)
            # The checker sees a condition that the hint's own words give, and may be the surer.
            if due >= REPORTED or (verdict.severity == "error" and hint.when in hint.text):
                yield verdict
        elif due >= REPORTED:
            verdict = counted(exchange.reply, hint)
            # Whether a condition holds is the model's opinion, however exact the rule.
            is_doubtful = verdict.severity == "error" and due < 1
            yield verdict._replace(
                confidence=due, severity="warning" if is_doubtful else verdict.severity
            )


def _due(exchange: Exchange, hint: Hint, readings: list[Reading]) -> float:
    """How surely the hint's condition holds."""
    prompt = exchange.reply.prompt
    if not hint.when:
        return 1
    if whole(WORDINGS["conditions"]["literal"], hint.when) and (phrases := quoted(hint.when)):
        return float(any(prompt and contains(prompt.words, phrase) for phrase in phrases))
    asked = Note(Source.CONDITION, hint.when)
    return max((r.relation.entails for r in readings if r.note == asked), default=0)


def _read(exchange: Exchange, hint: Hint, readings: list[Reading]) -> Verdict:
    reply = exchange.reply.whole
    if not reply.text:
        return Verdict(hint, 0, reply)
    if not readings:
        return Verdict(hint, NOT_SHOWN, reply)
    worst = max(readings, key=lambda reading: reading.confidence)
    best = max(readings, key=lambda reading: reading.relation.entails)
    leaning = graded(best.relation.entails) - graded(max(r.relation.contradicts for r in readings))
    score = (1 - worst.confidence) * (NOT_SHOWN + (1 - NOT_SHOWN) * leaning)
    if worst.severity:
        return Verdict(
            hint, score, worst.span, "Goes against it.", worst.severity, worst.confidence
        )
    if best.relation.entails >= SETTINGS["severity"]["note"]:
        return Verdict(hint, score, best.span, "Shows it.", "note", best.relation.entails)
    return Verdict(hint, score, reply)
