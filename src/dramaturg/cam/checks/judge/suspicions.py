"""What the checker flags or doubts in a reply, and what each becomes once a judge has ruled."""

from collections.abc import Iterator, Sequence

from dramaturg.cam.checks.hints import is_countable, takes_reading
from dramaturg.cam.checks.judge.findings import MATTERS_OF_DEGREE, is_debatable
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.faults import FAULTS
from dramaturg.cam.observations import NOT_SHOWN, REPORTED, Observation, Rate, Signal, Verdict
from dramaturg.core.results import Metric, Severity

Suspicion = Signal | Verdict
KINDS = (
    "contradicted", "secret_revealed", "improbable_knowledge", "self_contradiction", "forgot",
    "assistant_talk", "speaks_for_player", "empty_promise", "acts_while_refusing",
    *MATTERS_OF_DEGREE,
)  # fmt: skip
# The least confidence at which a reading that is no finding is worth a call.
LEAST_DOUBT = 0.15
# A hint's verdict carries the checker's doubt only in its score.
DOUBTFUL_HINT = 0.55
MOST_IN_A_CALL = 12


def kind_of(suspicion: Suspicion) -> str:
    return suspicion.kind if isinstance(suspicion, Signal) else "off_brief"


def note_of(suspicion: Suspicion) -> str:
    return suspicion.evidence if isinstance(suspicion, Signal) else str(suspicion.hint)


def is_flagged(suspicion: Suspicion) -> bool:
    is_strong = isinstance(suspicion, Signal) and suspicion.strength >= REPORTED
    return is_strong or suspicion.severity is not None


def suspicions_in(exchange: Exchange, metrics: Sequence[Metric]) -> list[Suspicion]:
    """Findings before doubts."""
    found = [
        seen
        for seen in exchange.observed
        if isinstance(seen, Suspicion)
        and _is_open(seen)
        and (metric := FAULTS[kind_of(seen)].metric) in metrics
        and not exchange.nothing_to_check(metric)
    ]
    return sorted(found, key=lambda seen: not is_flagged(seen))[:MOST_IN_A_CALL]


def _is_open(seen: Suspicion) -> bool:
    """What is certain, such as a writer's keyword or exact rule, is not a judge's to overrule."""
    if isinstance(seen, Signal):
        if seen.kind in MATTERS_OF_DEGREE:
            return is_flagged(seen)
        return seen.kind in KINDS and seen.span is not None and LEAST_DOUBT <= seen.strength < 1
    if is_countable(seen.hint) or seen.severity == "note":
        return False
    if takes_reading(seen.hint):
        return bool(seen.severity) or (bool(seen.span.text) and seen.score < DOUBTFUL_HINT)
    return bool(seen.severity) and seen.confidence < 1


def upheld(exchange: Exchange, suspicion: Suspicion, why: str) -> Suspicion:
    """A doubt becomes a warning. What two readers both find is an error."""
    was_flagged = is_flagged(suspicion)
    is_sure = was_flagged and not is_debatable(exchange, kind_of(suspicion), note_of(suspicion))
    severity: Severity = "error" if is_sure or suspicion.severity == "error" else "warning"
    note = f"{'Confirmed' if was_flagged else 'Found'} by the judge. {why}".strip()
    if isinstance(suspicion, Signal):
        return suspicion._replace(strength=1, note=note, severity=severity)
    return suspicion._replace(score=0, note=note, severity=severity, confidence=1)


def cleared(suspicion: Suspicion) -> Iterator[Observation]:
    """A hint still counts, as one that the reply neither shows nor breaks."""
    if isinstance(suspicion, Verdict):
        yield Verdict(suspicion.hint, NOT_SHOWN, suspicion.span)


def squared(observed: list[Observation], ruled_on: set[str]) -> Iterator[Observation]:
    """The observations, with those that followed from the kinds `ruled_on` brought into line."""
    faults = [s for s in observed if isinstance(s, Signal) and s.kind in KINDS and is_flagged(s)]
    settled = ruled_on - {fault.kind for fault in faults}
    broken = {fault.evidence for fault in faults if fault.kind == "contradicted"}
    rates = {seen.name: seen.value for seen in observed if isinstance(seen, Rate)}
    if "contradicted" in ruled_on:
        rates["false_replies"] = float(bool(broken))
    if "contradicted" in settled:
        rates["facts_used_correctly"] = 1
    if "improbable_knowledge" in settled and rates.get("knowledge:improbable"):
        rates["knowledge:probable"] += rates["knowledge:improbable"]
        rates["knowledge:improbable"] = 0
    for seen in observed:
        if isinstance(seen, Rate):
            yield Rate(seen.name, rates[seen.name])
        elif not isinstance(seen, Signal) or not (
            (seen.kind == "doubtful" and "self_contradiction" in settled)
            or (seen.kind == "mentioned" and seen.evidence in broken)
        ):
            yield seen
