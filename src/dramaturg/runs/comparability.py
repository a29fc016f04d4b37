"""Whether two runs can be compared, and what keeps a comparison from passing."""

from collections.abc import Iterator, Sequence

from dramaturg.core.errors import IncompleteError, InputError
from dramaturg.gate.coverage import MOST_UNCHECKED, is_sample
from dramaturg.runs.call_log import CallLog
from dramaturg.runs.comparing import Side
from dramaturg.runs.provenance import Provenance
from dramaturg.runs.results import Results
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Transcripts

NO_ERRORS = (
    "This would pass a contradiction, since these runs' findings are only warnings. Use --fail-on "
    "warning, or rescore both with the default models or a served --judge."
)


def _judges(before: Store, after: Store) -> list[dict[str, str]]:
    """What a judge's name stood for in each run, where both runs know."""
    old, new = (
        {
            "the model that answered as the judge": ", ".join(
                CallLog(store).served_by().get("judge", ())
            ),
            "the judge's function": "".join(
                model.code for model in Provenance.load(store).models if model.role == "judge"
            ),
        }
        for store in (before, after)
    )
    return [{key: side[key] for key in side if old[key] and new[key]} for side in (old, new)]


def check_comparable(before: Store, after: Store) -> None:
    old, new = (store.get("settings") for store in (before, after))
    kinds = [{"play": "score"}.get(settings["kind"], settings["kind"]) for settings in (old, new)]
    if kinds[0] != kinds[1] or kinds[0] not in ("score", "interview"):
        raise InputError(
            f"compare takes two runs of score or play, or two interviews; not {old['kind']} "
            f"and {new['kind']}."
        )
    old, new = old["signature"], new["signature"]
    if old == new:
        old, new = _judges(before, after)
    if differing := sorted(key for key in old.keys() | new.keys() if old.get(key) != new.get(key)):
        shown = "; ".join(
            f"{key} is {old.get(key, 'none')} and {new.get(key, 'none')}" for key in differing
        )
        again = "score RUN" if kinds[0] == "score" else "interview --answers RUN"
        raise InputError(
            f"These runs were not scored alike: {shown}. Rescore both with the same options, which "
            f"holds no new conversation: dramaturg {again} [--judge MODEL] --out NEW"
        )
    for store in (before, after):
        _check_finished(store)


def _check_finished(store: Store) -> None:
    """Work that failed is counted as failures; work that was never tried cannot be."""
    if Transcripts(store).untried() or Results(store).untried():
        raise IncompleteError(f"{store.folder} is incomplete. Run its command again, then compare.")


def check_standards(before: Side, after: Side) -> None:
    shared = before.standards.keys() & after.standards.keys()
    if differing := sorted(
        name for name in shared if before.standards[name] != after.standards[name]
    ):
        raise InputError(
            f"These runs checked {', '.join(differing[:5])} against different facts or "
            "hints, so a trait that was deleted would also lose its test. Write one brief "
            "(dramaturg brief CHARACTER) and rescore both: "
            "dramaturg score RUN --brief brief.yaml --out NEW"
        )


def caveats(
    sides: Sequence[Side], allow_missing: bool, fail_on_new: bool
) -> tuple[list[str], list[str]]:
    """What fails the gate whatever the scores say, and what is only to be noted."""
    before, after = sides
    problems, notes = [*_failures(before, after), *_unread(before, after)], list[str]()
    (notes if allow_missing else problems).extend(_missing(before, after))
    for name, side in (("BEFORE", before), ("AFTER", after)):
        if count := sum(side.left_out.values()):
            notes.append(f"{name} is a sample, which leaves out {count:,} of its conversations.")
    if fail_on_new and any(is_sample(group, after.left_out) for group in after.cast):
        problems.append("AFTER is a sample, which cannot show that no error is new.")
    return problems, notes


def _missing(before: Side, after: Side) -> Iterator[str]:
    measured = [
        {(o.character, metric) for o in side.observations for metric in o.scores}
        for side in (before, after)
    ]
    for name, side, other in (("BEFORE", before, after), ("AFTER", after, before)):
        if absent := sorted(other.failures.keys() - side.failures.keys()):
            yield (
                f"{len(absent)} missing from {name}: {', '.join(absent[:10])}. --allow-missing "
                "lets that pass."
            )
    if lost := sorted(
        f"{name} ({metric})" for name, metric in measured[0] - measured[1] if name in after.failures
    ):
        yield f"Measured in BEFORE and not in AFTER: {', '.join(lost[:10])}."


def _unread(before: Side, after: Side) -> Iterator[str]:
    for name, side in (("BEFORE", before), ("AFTER", after)):
        yield from (f"In {name}, {gap}." for gap in side.unread[:10])


def _failures(before: Side, after: Side) -> Iterator[str]:
    for name, side in (("BEFORE", before), ("AFTER", after)):
        failed, total = (sum(counts[n] for counts in side.failures.values()) for n in (0, 1))
        worst = [
            who
            for who, (count, replies) in side.failures.items()
            if count > max(1, 4 * MOST_UNCHECKED * replies)
        ]
        if failed > MOST_UNCHECKED * total or worst:
            yield (
                f"{failed} of {total} replies failed in "
                f"{name}{''.join(f', many of them by {who}' for who in worst[:3])}."
            )
