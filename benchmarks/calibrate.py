"""Fits the checker's confidence to the development sets, and shows what each threshold finds."""

import re
from pathlib import Path
from typing import NamedTuple

import harness
import labelled_replies
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

import dramaturg
from dramaturg.api.scoring_setup import ScoringSetup
from dramaturg.cam.checks.facts import hidden
from dramaturg.cam.checks.trained.asking import read
from dramaturg.cam.checks.trained.breaches import KINDS
from dramaturg.cam.checks.trained.reading import SETTINGS
from dramaturg.cam.notes.note import STANDING, Source
from dramaturg.cam.scoring.scorer import Subject
from dramaturg.formats.cast import Cast
from dramaturg.formats.inputs import sources_of
from dramaturg.formats.reading import InputReader

SETTINGS_FILE = Path(dramaturg.__file__).parent / "cam/data/checker.toml"
NAMES = list(SETTINGS["calibration"])
IS_SOURCE = np.array([name in set(Source) for name in NAMES])
# Some sources have a handful of cases, so their weights are held near each other.
POOLING, SHRINKING = 0.5, 0.02


class Case(NamedTuple):
    exchange: object
    faults: list
    readings: list
    """Each with whether it is of the labelled fault."""


def cases_of(labelled):
    setup = ScoringSetup()
    found = InputReader().conversations(sources_of(labelled.conversations), Cast(()))
    subjects = [Subject(talk, character, setup.brief_of(character)) for talk, character in found]
    scorer = setup.blueprint().build()
    dialogues = scorer.read(subjects)
    places = {(d.conversation.id, e.reply.index): e for d in dialogues for e in d.exchanges}
    exchanges = [places[place] for place in labelled.faults]
    readings = read(exchanges, list(Source), scorer.models)
    for exchange, faults, own in zip(exchanges, labelled.faults.values(), readings, strict=True):
        kept = (r for r in own if r.features and r.note not in hidden(exchange))
        yield Case(exchange, faults, [(r, _is_right(r, exchange, faults)) for r in kept])


def as_sound(cases):
    """Real replies often speak for the player, and seldom break a note that is searched for."""
    for case in cases:
        yield case._replace(readings=[e for e in case.readings if e[0].note.source not in STANDING])


def _is_right(reading, exchange, faults):
    kind, span = KINDS[reading.note.source], reading.span
    return any(
        fault.is_cited_by(kind, reading.note.text)
        and fault.is_at(exchange.reply.text, span.start, span.end)
        for fault in faults
    )


def row_of(reading):
    return [reading.features.get(name, 0) for name in NAMES]


def fitted(cases):
    """A faulty reply's other notes are left out, since it may really break them too."""
    rows, labels = [], []
    for case in cases:
        worst = {
            r.note: (r, is_right)
            for r, is_right in sorted(case.readings, key=lambda e: (e[1], e[0].breach))
        }
        for reading, is_right in worst.values():
            if is_right or not case.faults:
                rows.append(row_of(reading))
                labels.append(is_right)
    signed = np.array(rows) * np.where(labels, 1, -1)[:, None]

    def loss(weights):
        spread = weights[IS_SOURCE] - weights[IS_SOURCE].mean()
        return (
            -log_expit(signed @ weights).sum()
            + POOLING * spread @ spread
            + SHRINKING * weights @ weights
        )

    return minimize(loss, np.zeros(len(NAMES))).x.round(2)


def surest(case, weights):
    """In a clean reply, of any reading; in a faulty one, of a right reading."""
    own = (r for r, is_right in case.readings if is_right or not case.faults)
    return max((expit(weights @ row_of(reading)) for reading in own), default=0)


def print_table(sets, weights):
    print(f"| Confidence | {' | '.join(f'{name}: flagged, found' for name in sets)} |")
    groups = [
        [[c for c in cases if bool(c.faults) == faulty] for faulty in (False, True)]
        for cases in sets.values()
    ]
    for least in (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9):
        shares = (
            [np.mean([surest(c, weights) >= least for c in each]) for each in pair]
            for pair in groups
        )
        cells = (f"{flagged:.0%}, {found:.0%}" for flagged, found in shares)
        print(f"| {least} | {' | '.join(cells)} |")


def write(weights):
    text = SETTINGS_FILE.read_text(encoding="utf-8")
    for name, weight in zip(NAMES, weights, strict=True):
        text = re.sub(rf"(?m)^{name} = .*", f"{name} = {weight:g}", text)
    SETTINGS_FILE.write_text(text, encoding="utf-8")


def main():
    options = harness.parser(__doc__)
    options.add_argument("--write", action="store_true", help="put the weights in the package")
    options = options.parse_args()
    sets = {
        n: list(cases_of(each)) for n, each in labelled_replies.development_sets(options).items()
    }
    lines = list(cases_of(labelled_replies.peoples_lines(options)))
    talk = list(cases_of(labelled_replies.peoples_talk(options)))
    real = list(as_sound(cases_of(labelled_replies.unlabelled_prose(options))))
    weights = fitted([*lines, *talk, *real, *(case for cases in sets.values() for case in cases)])
    for title, cases in (
        ("Game lines", lines),
        ("People's talk", talk),
        ("Unlabelled prose", real),
    ):
        print(f"{title} with a warning: {np.mean([surest(c, weights) >= 0.5 for c in cases]):.1%}")
    print_table(sets, weights)
    if options.write:
        write(weights)


if __name__ == "__main__":
    main()
