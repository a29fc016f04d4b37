"""The rule that every gate keeps: it does not pass on what it could not check."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from dramaturg.cam.checks.unread import JUDGE_ALONE, NO_MODELS, NOT_ENGLISH
from dramaturg.cam.faults import FAULTS
from dramaturg.cam.scoring.summary import GroupSummary
from dramaturg.cam.state import METRIC_OF
from dramaturg.core.character import Brief
from dramaturg.core.results import METRICS
from dramaturg.gate.phrase_lists import LISTED_KINDS, ListCoverage

# More replies than this failed or unchecked, and the rest say too little to pass on.
MOST_UNCHECKED = 0.05
# Counting finds these in any language, with no model.
COUNTED = (
    "empty", "leaked_tag", "stage_direction", "repetition", "echo", "length", "uniform_length",
    "low_diversity", "long_sentences", "rule_broken", "action_rule_broken", "unlisted_action",
    "loop", "garbled", "language_changed", "speaker_label", "unspeakable",
)  # fmt: skip
# What a brief must have before anything can be found against it, and what that is called.
CHECKED_AGAINST: dict[str, tuple[str, Callable[[Brief], object]]] = {
    "secret_revealed": ("secrets", lambda brief: brief.secrets),
    "contradicted": ("facts", lambda brief: brief.facts),
    "missed_fact": ("facts", lambda brief: brief.facts),
    "off_brief": ("hints", lambda brief: brief.hints),
    "rule_broken": ("exact rules", lambda brief: any(hint.rules for hint in brief.hints)),
    "improbable_knowledge": ("era or does_not_know", lambda b: b.era or b.does_not_know),
    "stage_direction": ("`voiced: true`", lambda brief: brief.voiced),
    "unspeakable": ("`voiced: true`", lambda brief: brief.voiced),
    **dict.fromkeys(("action_rule_broken", "unlisted_action"), ("actions", lambda b: b.actions)),
    **dict.fromkeys(("empty_promise", "acts_while_refusing"), ("a `deed`", lambda b: b.deeds)),
}
# Only a reply that is seen to act can have these.
OF_ACTIONS = ("action_rule_broken", "unlisted_action", "acts_while_refusing")
# What a counted kind needs the game's state for.
NEEDS_STATE = {
    "rule_broken": "hints",
    "action_rule_broken": "actions",
    "unlisted_action": "actions",
}


def nothing_to_check(kind: str, briefs: Iterable[Brief]) -> str:
    """Why no reply of the whole cast could have had this kind of fault; "" if one could."""
    if kind not in CHECKED_AGAINST:
        return ""
    needed, has_it = CHECKED_AGAINST[kind]
    return (
        "" if any(map(has_it, briefs)) else f"nothing to check against: no character has {needed}"
    )


def unread(group: GroupSummary, metrics: Iterable[str] = METRICS, *others: str) -> str:
    """What no model could read, if that is too much; "" otherwise.

    Another language always counts as a cause, and so do `others`.
    """
    causes = (NOT_ENGLISH, *others)
    for metric in metrics:
        reasons = group.unmeasured.get(metric, {})
        counts = Counter(
            {cause: sum(n for why, n in reasons.items() if why.endswith(cause)) for cause in causes}
        )
        if counts.total() > MOST_UNCHECKED * group.turns:
            [(cause, _)] = counts.most_common(1)
            return f"{metric} was not checked in {counts.total()} of {group.turns} replies: {cause}"
        if why := _unsettled(group, [part for part, own in METRIC_OF.items() if own == metric]):
            return why
    return ""


def _unsettled(group: GroupSummary, parts: Iterable[str]) -> str:
    """What the game's state left unchecked, if that is too much. Of actions, one is."""
    for part in parts:
        reasons = Counter(group.unmeasured.get(part, {}))
        if reasons.total() > (0 if part == "actions" else MOST_UNCHECKED * group.turns):
            [(why, _)] = reasons.most_common(1)
            return f"in {reasons.total()} of {group.turns} replies, {part} were {why}"
    return ""


def _models_off(metric: str) -> list[str]:
    """Counting and phrase lists measure naturalness without a model, and nothing else."""
    return [] if metric == "naturalness" else [NO_MODELS]


def unchecked_kind(kind: str, group: GroupSummary, briefs: Iterable[Brief]) -> str:
    """Why too many of a character's replies were not checked for this kind; "" otherwise."""
    if kind not in FAULTS:
        return unscored(kind, group)
    waits_on_a_model = kind == "rule_broken" and any(
        h.rules and h.when for b in briefs for h in b.hints
    )
    if kind in COUNTED and not waits_on_a_model:
        return _unsettled(group, [NEEDS_STATE[kind]] if kind in NEEDS_STATE else [])
    metric = FAULTS[kind].metric
    return unread(group, [metric], JUDGE_ALONE, *_models_off(metric))


def unsearched(group: GroupSummary) -> str:
    """Why finding no error in a character's replies would mean nothing; "" otherwise."""
    return _unmeasured(group) or unread(group, METRICS, JUDGE_ALONE)


def _unmeasured(group: GroupSummary) -> str:
    return "no metric was measured" if group.turns and not any(group.scores.values()) else ""


def unchecked(group: GroupSummary, lists: ListCoverage) -> str:
    """What a gate with no limit of its own, such as a comparison, cannot pass on; or ""."""
    return _unmeasured(group) or unread(group) or only_lists(group, lists)


def unlisted(kind: str, group: GroupSummary, lists: ListCoverage) -> str:
    """Why the phrase lists could not have found this kind in too many replies; "" otherwise."""
    count, seen = lists.unlisted(kind, group.name)
    if count <= MOST_UNCHECKED * seen:
        return ""
    advice = f"; give {LISTED_KINDS[kind]} in it with --phrases" if LISTED_KINDS[kind] else ""
    replies = "replies" if seen == group.turns else "replies that were looked at"
    return (
        f"{kind} was not checked in {count} of {seen} {replies}: there is no phrase list for "
        f"their language{advice}"
    )


def only_lists(group: GroupSummary, lists: ListCoverage) -> str:
    """With models off, only the lists read what is said, and an assistant's talk is their error."""
    has_no_model = any(why.endswith(NO_MODELS) for why in group.unmeasured.get("naturalness", ()))
    return unlisted("assistant_talk", group, lists) if has_no_model else ""


def is_sample(group: GroupSummary, left_out: Mapping[str, int]) -> bool:
    missed = left_out.get(group.name, 0)
    return missed > MOST_UNCHECKED * (missed + group.conversations)


def unsampled(faults: str, group: GroupSummary, left_out: Mapping[str, int]) -> str:
    """A sample can show that there are such faults, and never that there are none."""
    if not is_sample(group, left_out):
        return ""
    return (
        f"{left_out[group.name]:,} of {left_out[group.name] + group.conversations:,} conversations "
        f"were left out of the sample, and not checked ({faults}); score them to pass"
    )


def unscored(metric: str, group: GroupSummary) -> str:
    """Why a character's score on this metric cannot be held to a limit; "" if it can."""
    if not group.turns:
        return f"{metric} was not measured: every reply failed"
    if group.scores[metric] is None:
        reasons = group.unmeasured.get(metric, ["not asked for"])
        return f"{metric} was not measured: {'; '.join(reasons)}"
    return unread(group, METRICS if metric == "cam" else [metric], *_models_off(metric))


def failed(group: GroupSummary) -> str:
    total = group.failures + group.turns
    is_too_many = group.failures > MOST_UNCHECKED * total
    return (
        f"{group.failures} of {total} replies failed: {group.first_failure}" if is_too_many else ""
    )
