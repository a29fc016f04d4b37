"""The checker's matters of degree, deeds and ratings, on cases that it never trained on."""

import random
import sys
import tempfile
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import harness
import labelled_replies
from scipy.stats import mannwhitneyu, spearmanr

import dramaturg
from dramaturg.api.embedded_models import EmbeddedModels
from dramaturg.cam.checks.trained.qualities import KINDS

sys.path.insert(0, str(Path(__file__).parents[1]))
from training.cases import BREAKS, read_cases
from training.claims import claim_examples
from training.examples import DENIED, NOT_SHOWN, SHOWN

ROWS = 80


def held_out(*names):
    return [harness.CASES / f"written/held-out-{name}.txt" for name in names]


def report(name, faulty, clean, bar=0.5):
    auc = mannwhitneyu(faulty, clean).statistic / len(faulty) / len(clean)
    found, flagged = (sum(value >= bar for value in values) for values in (faulty, clean))
    f1 = 2 * found / (len(faulty) + found + flagged)
    print(
        f"| {name} | {auc:.2f} | {found} of {len(faulty)} | {flagged} of {len(clean)} | {f1:.2f} |"
    )


def turns_of(logs):
    with tempfile.TemporaryDirectory() as scratch:
        return list(dramaturg.score(logs, out=Path(scratch, "run")).each_turn())


def written(options, folder):
    paths = held_out("uptake", "smalltalk", "stilted")
    turns = turns_of(labelled_replies.written(paths).conversations)
    cases = list(zip(read_cases(paths), turns, strict=True))
    for source, kind in KINDS.items():
        faulty = [t for c, t in cases if source in c.qualities and c.qualities[source][1] == BREAKS]
        clean = [turn for case, turn in cases if not case.qualities]
        report(kind, *([t.signals.get(kind, 0) for t in turns] for turns in (faulty, clean)))


def rated(options, folder):
    """Naturalness against a strong model's ratings, partly of small models' real replies."""
    paths = held_out("rated")
    scores = [
        t.scores["naturalness"] for t in turns_of(labelled_replies.written(paths).conversations)
    ]
    agreement = spearmanr(scores, [case.rating for case in read_cases(paths)]).statistic
    print(f"Naturalness on {len(scores)} rated replies: Spearman {agreement:.2f}")


def _real_and_swapped(name, lines, replies):
    groups = []
    for answers in (replies[1:] + replies[:1], replies):
        logs = [
            {
                "messages": [
                    {"role": "user", "content": line},
                    {"role": "assistant", "content": said},
                ]
            }
            for line, said in zip(lines, answers, strict=True)
        ]
        groups.append([turn.signals.get("ignored_question", 0) for turn in turns_of(logs)])
    report(f"ignored_question, {name}", *groups)


def people(options, folder):
    """Dialogue that people wrote: each reply in its place, and after another line."""
    rows = harness.read_lines(harness.data_file(options, "training/mutual.jsonl"))
    rows = random.Random(0).sample(rows, ROWS)
    lines = [row["context"].replace(" m : ", " f : ").rpartition(" f : ")[2] for row in rows]
    _real_and_swapped("MuTual", lines, [row["options"][row["right"]][4:] for row in rows])
    script = harness.read_lines(harness.data_file(options, "lines/wesnoth_human.jsonl"))
    answered = [
        (first["text"], second["text"])
        for first, second in pairwise(script)
        if first["scenario"] == second["scenario"]
        and first["speaker"] != second["speaker"]
        and first["text"].endswith("?")
    ]
    _real_and_swapped(
        "Wesnoth", *map(list, zip(*random.Random(0).sample(answered, ROWS), strict=True))
    )


def claims(options, folder):
    """Deeds that are done or not, and statements that an answer agrees or disagrees with."""
    for name, other in (("criteria", NOT_SHOWN), ("interviews", DENIED)):
        examples = [e for case in read_cases(held_out(name)) for e in claim_examples(case)]
        relations = EmbeddedModels.chosen().checker().relate([each.read for each in examples])
        sides = defaultdict(list)
        for example, (shown, denied) in zip(examples, relations, strict=True):
            sides[example.targets[0]].append(shown / (shown + denied) if other == DENIED else shown)
        report(name, sides[SHOWN], sides[other])


if __name__ == "__main__":
    print("| Kind | AUC | Found | Clean ones flagged | F1 |\n" + "| --- " * 5 + "|")
    harness.run_jobs(__doc__, written, people, claims, rated)
