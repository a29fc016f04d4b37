"""Turns a judge's assessment into observations.

A finding is an error only if a served judge quotes words that are in the reply, and, where a
note is broken, words that lead to that note.
"""

from collections.abc import Iterator

from dramaturg.cam.checks import facts, rules
from dramaturg.cam.checks.hints import counted, takes_reading
from dramaturg.cam.checks.judge.case import Assessment, Case, Opinion
from dramaturg.cam.checks.judge.citing import CITES_A_NOTE, cited
from dramaturg.cam.checks.manner import FOLLOWED
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.faults import FAULTS
from dramaturg.cam.notes.notebook import Touch
from dramaturg.cam.observations import NOT_SHOWN, REPORTED, Observation, Rate, Signal, Verdict
from dramaturg.core.character import Hint
from dramaturg.core.results import Severity
from dramaturg.text.utterance import Span
from dramaturg.text.words import topics

RATED_FAULTS = {"naturalness": "unnatural", "coherence": "incoherent"}
MATTERS_OF_DEGREE = ("ignored_question", "left_storyline", "padding", "senseless", "stilted")
MISQUOTED = " The words that the judge quoted are not in the reply."


def observe(exchange: Exchange, case: Case, assessment: Assessment) -> Iterator[Observation]:
    reply = exchange.reply
    for metric, rating in assessment.ratings.items():
        # Squared, so that only a rating of about 2 or less is put before a writer.
        note = f"The judge gives it {rating:.2g} of 5. {assessment.reason}".strip()
        yield Signal(RATED_FAULTS[metric], ((5 - rating) / 4) ** 2, reply.whole, note)
    problems = [_problem(exchange, case, problem) for problem in assessment.problems]
    yield from problems
    for key, hint in case.hints.items():
        if verdict := _on_hint(exchange, hint, assessment.hints[key]):
            yield verdict
    if "factuality" in case.metrics:
        yield from _on_facts(exchange, assessment, problems)
    opinions = [*assessment.problems, *assessment.hints.values(), *(o for _, o in assessment.facts)]
    if quoting := [opinion for opinion in opinions if opinion.quote.strip()]:
        yield Rate("quotes_found", float(all(_quoted(exchange, opinion) for opinion in quoting)))


def _quoted(exchange: Exchange, opinion: Opinion) -> Span | None:
    return rules.find(exchange.reply.text, opinion.quote.strip()) if opinion.quote.strip() else None


def _located(exchange: Exchange, opinion: Opinion, about: str = "") -> tuple[Span, str]:
    """Where the judge points, and a warning if it made its quote up."""
    reply = exchange.reply
    if opinion.quote.strip():
        span = _quoted(exchange, opinion)
        return span or reply.whole, "" if span else MISQUOTED
    wanted = topics(about)
    near = [span for span in reply.sentences if wanted & topics(span.text)]
    return near[0] if len(near) == 1 else reply.whole, ""


def _severity(exchange: Exchange, opinion: Opinion) -> Severity | None:
    """An embedded judge quotes nothing, so it finds no errors."""
    return "error" if _quoted(exchange, opinion) else None


def is_debatable(exchange: Exchange, kind: str, evidence: str) -> bool:
    """Whether a fault is at most a warning, however sure a judge is."""
    profile = exchange.profile
    return (
        kind in MATTERS_OF_DEGREE
        or (evidence == profile.era and profile.era_severity == "warning")
        or (kind == "assistant_talk" and profile.is_artificial)
    )


def _problem(exchange: Exchange, case: Case, problem: Opinion) -> Signal:
    [(kind, strength)] = problem.chances.items()
    span, caveat = _located(exchange, problem)
    evidence = problem.against if case.is_embedded else cited(exchange, kind, problem.against)
    is_doubtful = is_debatable(exchange, kind, evidence) or (kind in CITES_A_NOTE and not evidence)
    note = f"{problem.why or FAULTS[kind].title + '.'}{caveat}"
    return Signal(
        kind, strength, span, note, evidence, None if is_doubtful else _severity(exchange, problem)
    )


def _on_hint(exchange: Exchange, hint: Hint, opinion: Opinion) -> Verdict | None:
    if hint.when and opinion.of("not_applicable"):
        return None
    if not takes_reading(hint):
        verdict = counted(exchange.reply, hint)
        # Whether its condition holds is the judge's opinion, however exact the rule.
        return verdict._replace(severity="warning") if verdict.severity == "error" else verdict
    score = min(1, opinion.of("followed") + NOT_SHOWN * opinion.of("not_shown", "not_applicable"))
    span, caveat = _located(exchange, opinion)
    if score < REPORTED:
        severity = _severity(exchange, opinion) or "warning"
        return Verdict(hint, score, span, f"Goes against it.{caveat}", severity, 1 - score)
    is_shown = score >= FOLLOWED and _quoted(exchange, opinion)
    return Verdict(hint, score, span, "Shows it.", "note" if is_shown else None, score)


def _on_facts(
    exchange: Exchange, assessment: Assessment, problems: list[Signal]
) -> Iterator[Observation]:
    reply = exchange.reply
    asserts = any(not span.is_question for span in reply.sentences)
    outcomes: dict[str, str] = {}
    for fact, opinion in assessment.facts:
        span, caveat = _located(exchange, opinion, fact.text)
        contradicts = opinion.of("contradicted") if asserts or opinion.quote else 0
        severity = _severity(exchange, opinion) if contradicts else None
        yield Signal(
            "contradicted", contradicts, span, f"Contradicts a fact.{caveat}", fact.text, severity
        )
        agrees = opinion.of("mentioned")
        if contradicts >= REPORTED:
            outcomes[fact.text] = "contradicted"
        elif remark := facts.agreement(exchange, fact, span, agrees, REPORTED):
            outcomes[fact.text] = remark.kind
            yield remark
    support = (o.of("mentioned") + o.of("builds_on") / 2 for _, o in assessment.facts)
    yield Signal("unconfirmed", 1 - max(support, default=0))
    missed = [Touch(fact, 1) for fact, opinion in assessment.facts if opinion.of("missed")]
    yield from facts.use_of(exchange, missed or facts.called_for(exchange), outcomes)
    classes = {
        "improbable": any(
            p.kind == "improbable_knowledge" and p.strength >= REPORTED for p in problems
        ),
        "specified": bool(set(outcomes.values()) - {"contradicted"}),
        "mutation": any(opinion.of("builds_on") for _, opinion in assessment.facts),
        "probable": True,
    }
    if asserts:
        yield from facts.class_shares([next(name for name, holds in classes.items() if holds)])
