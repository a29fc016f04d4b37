"""Personality results against labels."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from dramaturg.api.folders import PathLike, names_a_run
from dramaturg.api.options import one_of
from dramaturg.api.sittings import load_scale
from dramaturg.api.stored import load_as
from dramaturg.core.errors import InputError
from dramaturg.core.interview import TraitLabel, target_labels
from dramaturg.core.scale import AXES, Scale
from dramaturg.formats.cast import spelling
from dramaturg.formats.inputs import Inputs, sources_of
from dramaturg.formats.personality_tables import read_labels, read_ratings
from dramaturg.formats.reading import InputReader
from dramaturg.personality.fidelity import Fidelity, measure
from dramaturg.personality.profile import shares_of
from dramaturg.personality.scales import bundled
from dramaturg.reports import fidelity_page
from dramaturg.runs.interview_run import InterviewRun

Shares = dict[str, dict[str, float]]


def fidelity(
    results: Inputs,
    labels: Inputs = None,
    *,
    protocol: str = "default",
    labellers: str = "fans",
    scale: PathLike | None = None,
    out: PathLike | None = None,
    skip_bad_rows: bool = False,
) -> Fidelity:
    """Measures how often personality results fall on the side that labels expect.

    Args:
        results: An interview run, or a table of ratings.
        labels: Types, vote shares or character files. By default, the run's own targets.
        protocol: "default" counts a tie as a miss; "reference" gives it to the first letter.
        labellers: "fans" or "annotators", in InCharacter's label file.
        scale: The questionnaire that a table's ratings are on, if it is not a bundled one.
        out: A file to write the page to.
        skip_bad_rows: Counts rows that cannot be read, and goes on.
    """
    protocol = one_of("--protocol", protocol, "default", "reference")
    labellers = one_of("--labellers", labellers, "fans", "annotators")
    reading = InputReader(skip_bad_rows)
    if names_a_run(results):
        run = load_as(results, InterviewRun)
        shares, used = {sitting.name: shares_of(sitting) for sitting in run.cast}, run.scale
        given = {spelling(sitting.name): sitting.targets for sitting in run.cast}
        report: Path | None = run.report_path
    else:
        chosen = load_scale(scale, reading.notes) if scale else None
        shares, used = _from_ratings(reading, results, chosen)
        given, report = {}, None
    if labels:
        given = defaultdict(dict)
        for name, own in _labels(reading, labels, labellers, used):
            given[spelling(name)] |= own
    names = [dimension.name for dimension in used.dimensions]
    counted = {
        name: {d: label for d in names if (label := own.get(f"{used.name}/{d}") or own.get(d))}
        for name in shares
        if (own := given.get(spelling(name), {}))
    }
    if not any(label.is_high is not None for own in counted.values() for label in own.values()):
        raise InputError(
            f"No undisputed label is for these characters ({', '.join([*shares][:5])}) on "
            f"{', '.join(names[:5])}. Give --labels, or `personality` in the character file."
        )
    if unlabelled := [name for name in shares if not counted.get(name)]:
        who = (
            "characters have no labels, and are"
            if unlabelled[1:]
            else "character has no label, and is"
        )
        reading.notes[f"{who} left out: {', '.join(unlabelled[:8])}"] = len(unlabelled)
    found = measure(shares, counted, protocol, dict(reading.notes))
    if out:
        fidelity_page.write(found, used, Path(out), report)
    return found


def _from_ratings(
    reading: InputReader, results: Inputs, scale: Scale | None
) -> tuple[Shares, Scale]:
    used: dict[str, Scale] = {}

    def scale_for(dimension: str) -> Scale:
        found = scale or bundled("type" if dimension in AXES else "big5")
        if (
            dimension not in (d.name for d in found.dimensions)
            or used.setdefault("", found) is not found
        ):
            raise ValueError(
                f"'{dimension:.40}' is not a dimension of the scale; give the right --scale"
            )
        return found

    ratings: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for source in sources_of(results):
        for name, dimension, share in reading.sifted(read_ratings(source, scale_for)):
            ratings[reading.spelt(name)][dimension].append(share)
    if not ratings:
        raise InputError("There are no ratings.")
    rated = tuple(d for d in used[""].dimensions if any(d.name in own for own in ratings.values()))
    shares = {
        name: {d: fmean(values) for d, values in own.items()} for name, own in ratings.items()
    }
    return shares, used[""].model_copy(update={"dimensions": rated})


def _labels(
    reading: InputReader, labels: Inputs, labellers: str, scale: Scale
) -> Iterator[tuple[str, dict[str, TraitLabel]]]:
    for source in sources_of(labels):
        if (rows := read_labels(source, labellers)) is not None:
            yield from reading.sifted(rows)
            continue
        for character in reading.cast([source]).characters:
            try:
                yield character.label, target_labels(character.personality, scale)
            except ValueError as error:
                raise source.error(f"{character.label}: {error}") from None
