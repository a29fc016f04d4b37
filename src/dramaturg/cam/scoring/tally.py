"""Turns what the checks observed in one reply into its findings and scores."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from dramaturg.cam.checks.hints import policy_of
from dramaturg.cam.faults import BREAKING, CAM_WEIGHTS, FAULTS, REMARKS
from dramaturg.cam.observations import (
    REPORTED,
    SLIGHT,
    Observation,
    Rate,
    Score,
    Signal,
    Unmeasured,
    Verdict,
)
from dramaturg.core.character import Hint
from dramaturg.core.results import METRICS, Finding, Metric, Reason, Severity, Turn
from dramaturg.text.utterance import Span, span_of

DIGITS = 6
NOT_ASKED = "not asked for"
# These kinds are about a note, wherever in the reply they are. Others are about their words.
ABOUT_A_NOTE = {
    "contradicted", "secret_revealed", "missed_fact", "self_contradiction", "forgot",
    "left_storyline", "off_brief", "rule_broken", "action_rule_broken", "unlisted_action",
    "empty_promise", "acts_while_refusing", *REMARKS,
}  # fmt: skip
# A text rule and the checker both find these, and quote more or less of the same words.
FOUND_TWICE = {"assistant_talk", "speaks_for_player"}
GRAVITY = {"error": 0, "warning": 1, "note": 2}
# Scores are shown to two places, so a smaller cost needs no reason.
VISIBLE = 0.005


def metric_score(metric: str, signals: Mapping[str, float]) -> float:
    kept = 1.0
    for kind in sorted(signals):
        if (fault := FAULTS[kind]).metric == metric:
            kept *= 1 - fault.weight * signals[kind]
    return round(kept, DIGITS)


def cam_score(scores: Mapping[str, float | None], signals: Mapping[str, float]) -> float:
    """Good facts do not make up for a broken reply, so what breaks it costs the whole."""
    broken = {
        kind: signals[kind] for kind in BREAKING & signals.keys() if signals[kind] >= REPORTED
    }
    measured = [(CAM_WEIGHTS[m], score) for m in METRICS if (score := scores[m]) is not None]
    total = sum(weight * score for weight, score in measured)
    total *= metric_score("naturalness", broken)
    return round(total / sum(weight for weight, _ in measured), DIGITS)


def finding_id(character: str, reply: str, kind: str, span: Span, evidence: str) -> str:
    about = evidence if evidence and kind in ABOUT_A_NOTE else f"{span.start}:{span.end}"
    key = "\0".join([character, reply, kind, about]).encode(errors="replace")
    return hashlib.blake2b(key, digest_size=6).hexdigest()


def gravest_first(finding: Finding) -> tuple[object, ...]:
    return (
        GRAVITY[finding.severity],
        -finding.cost,
        finding.start,
        finding.kind,
        finding.evidence,
        finding.note,
    )


def _reason(kind: str, span: Span, note: str, cost: float) -> Reason:
    metric, _, title, *_ = FAULTS[kind]
    return Reason(kind, metric, note or f"{title}.", span.start, span.end, round(cost, 3))


def _weighed(verdict: Verdict) -> float:
    is_fault = verdict.severity in ("error", "warning")
    return verdict.score if is_fault else 1 - SLIGHT * (1 - verdict.score)


class Tally:
    def __init__(self, character: str, reply: str, metrics: Sequence[Metric] = METRICS) -> None:
        self._character, self._reply, self._metrics = character, reply, metrics
        self._findings: list[Finding] = []
        self._slight: dict[str, Reason] = {}
        self._verdicts: dict[Hint, list[Verdict]] = defaultdict(list)
        self._custom: dict[str, float | None] = {}
        self._measured: set[Metric | None] = set()
        self.signals: dict[str, float] = {}
        self.rates: dict[str, float] = {}
        self.unmeasured: dict[str, str] = {}
        self.nulls: set[str] = set()

    def add(self, observations: Iterable[Observation]) -> None:
        for seen in observations:
            if isinstance(seen, Signal):
                self._signal(seen)
            elif isinstance(seen, Rate):
                self.rates[seen.name] = round(seen.value, DIGITS)
                self._measured.add(seen.measures)
            elif isinstance(seen, Verdict):
                self._verdicts[seen.hint].append(seen)
            elif isinstance(seen, Score):
                self._score(seen)
            elif isinstance(seen, Unmeasured) and seen.metric not in self.nulls:
                self.unmeasured[seen.metric] = seen.reason
                if seen.is_moot:
                    self.nothing_to_check(seen.metric, seen.reason)
                elif not seen.is_partial:
                    self.cannot_check(seen.metric, seen.reason)
        if self._verdicts and "usefulness" not in self.nulls:
            self._weigh_hints()
        elif "usefulness" in self.unmeasured and "usefulness" not in self.nulls:
            self.cannot_check("usefulness", self.unmeasured["usefulness"])
        elif "usefulness" not in self.nulls and "usefulness" not in self._measured:
            self.nothing_to_check("usefulness", "no hint applies to this reply")

    def nothing_to_check(self, metric: Metric, reason: str) -> None:
        """The metric does not apply, so `cam` is made of the others."""
        self.nulls.add(metric)
        self.unmeasured[metric] = reason

    def cannot_check(self, metric: Metric, reason: str) -> None:
        """The metric applies but was not measured, so `cam` would flatter the reply."""
        self.nothing_to_check(metric, reason)
        self.nulls.add("cam")
        self.unmeasured["cam"] = "not every metric that applies was measured"

    def _signal(self, signal: Signal) -> None:
        """Of several faults of one kind the strongest counts, so length alone is no fault."""
        kind, strength, span, note, evidence, severity, about = signal
        if kind in REMARKS:
            assert span
            self._find(kind, REMARKS[kind].metric, span, note, evidence, 0, "note", strength)
        elif strength and (fault := FAULTS[kind]).metric in self._metrics:
            is_finding = not fault.is_faint and bool(severity or strength >= REPORTED)
            weighed = strength if is_finding else fault.slight * strength
            is_strongest, cost = self._weigh(kind, weighed), fault.weight * weighed
            span = span or span_of(self._reply, 0, len(self._reply))
            if is_finding:
                level = severity or "warning"
                self._find(kind, fault.metric, span, note, evidence, cost, level, strength, about)
            elif is_strongest:
                self._slight[kind] = _reason(kind, span, note, cost)

    def _weigh(self, kind: str, strength: float) -> bool:
        """Whether it is the strongest of its kind so far."""
        if is_strongest := (strength := round(strength, DIGITS)) > self.signals.get(kind, 0):
            self.signals[kind] = strength
            self._slight.pop(kind, None)
        return is_strongest

    def _score(self, score: Score) -> None:
        name, value, note = score
        self._custom[name] = None if value is None else round(value, DIGITS)
        if value is not None and value < REPORTED:
            whole, note = span_of(self._reply, 0, len(self._reply)), note or f"Scores {value:.2f}."
            self._find(name, name, whole, note, "", 1 - value, "warning", 1 - value)

    def _weigh_hints(self) -> None:
        """Each policy weighs the same, however many hints it has."""
        scores = {hint: fmean(map(_weighed, found)) for hint, found in self._verdicts.items()}
        policies = defaultdict(list)
        for hint, score in scores.items():
            policies[policy_of(hint)].append(score)
        adherence = {policy: fmean(group) for policy, group in policies.items()}
        self.rates |= {f"policy:{name}": round(score, DIGITS) for name, score in adherence.items()}
        self._weigh("off_brief", 1 - fmean(adherence.values()))
        unshown = []
        for hint, [(_, _, span, note, severity, confidence), *_] in self._verdicts.items():
            kind, cost = (
                "off_brief",
                (1 - scores[hint]) / len(policies[policy_of(hint)]) / len(policies),
            )
            if severity in (None, "note"):
                unshown.append((cost, str(hint), span))
            if severity == "note":
                kind, cost = "hint_followed", 0
            elif severity and hint.rules:
                kind, cost = "rule_broken", FAULTS["rule_broken"].weight * confidence
                self._weigh(kind, confidence)
            if severity:
                self._find(kind, "usefulness", span, note, str(hint), cost, severity, confidence)
        if unshown:
            _, least, span = max(unshown)
            cost = sum(cost for cost, _, _ in unshown)
            self._slight["off_brief"] = _reason(
                "off_brief", span, f"Shows little of: {least}", cost
            )

    def _find(
        self, kind: str, metric: str, span: Span, note: str, evidence: str, cost: float,
        severity: Severity, confidence: float, about: str = "",
    ) -> None:  # fmt: skip
        name = finding_id(self._character, self._reply, kind, span, about or evidence)
        where = (self._reply[span.start : span.end], span.start, span.end)
        cost, confidence = round(cost, DIGITS), round(confidence, 3)
        found = Finding(kind, metric, note, *where, evidence, cost, name, severity, confidence)
        self._findings.append(found)

    @property
    def findings(self) -> list[Finding]:
        """Where two checks find the same thing, the graver finding stands."""
        distinct: dict[str, Finding] = {}
        quoted: dict[str, set[int]] = defaultdict(set)
        for finding in sorted(self._findings, key=gravest_first):
            if finding.kind in FOUND_TWICE:
                if not quoted[finding.kind].isdisjoint(place := range(finding.start, finding.end)):
                    continue
                quoted[finding.kind].update(place)
            distinct.setdefault(finding.id, finding)
        return list(distinct.values())

    @property
    def reasons(self) -> list[Reason]:
        """The costliest first."""
        shown = (r for r in self._slight.values() if r.cost > VISIBLE)
        return sorted((r for r in shown if r.metric not in self.nulls), key=lambda r: -r.cost)

    @property
    def scores(self) -> dict[str, float | None]:
        scores: dict[str, float | None] = {
            metric: None if metric in self.nulls else metric_score(metric, self.signals)
            for metric in METRICS
        }
        cam = None if "cam" in self.nulls else cam_score(scores, self.signals)
        return scores | {"cam": cam} | self._custom


def with_signal(turn: Turn, signal: Signal) -> Turn:
    """The turn, scored again with this signal in place of any earlier one of its kind."""
    tally = Tally(turn.character, turn.text)
    tally.signals = {kind: value for kind, value in turn.signals.items() if kind != signal.kind}
    tally.add([signal])
    metric = FAULTS[signal.kind].metric
    scores = turn.scores | {metric: metric_score(metric, tally.signals)}
    if scores["cam"] is not None:
        scores["cam"] = cam_score(scores, tally.signals)
    kept = [finding for finding in turn.findings if finding.kind != signal.kind]
    findings = sorted([*kept, *tally.findings], key=gravest_first)
    reasons = [*(reason for reason in turn.reasons if reason.kind != signal.kind), *tally.reasons]
    return replace(turn, scores=scores, signals=tally.signals, findings=findings, reasons=reasons)


def with_severities(turn: Turn) -> Turn:
    """A turn that was stored before findings had them. None was shown to be an error."""
    findings = [
        replace(
            f,
            id=finding_id(
                turn.character, turn.text, f.kind, Span(f.start, f.end, f.quote), f.evidence
            ),
            severity="warning" if f.cost else "note",
        )
        for f in turn.findings
    ]
    return replace(turn, findings=findings)
