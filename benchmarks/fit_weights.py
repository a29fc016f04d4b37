"""Fits the weights of the faint signals to people's ratings, and estimates how they carry over.

One set of weights serves every set. It is chosen so that, of two replies in a set, the one that
people rated higher scores higher; each set counts the same, and a penalty holds each weight near
its hand-set `prior`.
"""

import re
import tempfile
import zlib
from pathlib import Path

import labelled
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import mannwhitneyu, spearmanr

import dramaturg
from dramaturg.cam.faults import CAM_WEIGHTS, FAULTS
from dramaturg.core.resources import resource
from dramaturg.core.results import METRICS

WEIGHTS_FILE = Path(dramaturg.__file__).parent / "cam/data/weights.toml"
KINDS = list(FAULTS)
SHIPPED = np.array([FAULTS[kind].weight for kind in KINDS])
ENTRIES = {kind: resource("cam/data/weights")[FAULTS[kind].metric][kind] for kind in KINDS}
PRIORS = np.array([ENTRIES[kind].get("prior", ENTRIES[kind]["weight"]) for kind in KINDS])
FOLDS, PAIRS = 5, 4000
# A weight may move to between half and double its prior, so that a signal keeps its meaning.
LEEWAY, PENALTY, SHARPNESS = 2, 0.004, 4


class Table:
    """A set as arrays: the strength of each fault, and each metric's share in the score."""

    def __init__(self, rated):
        turns = zip(rated.run.each_turn(), rated.rows, rated.labels(), strict=True)
        kept = [entry for entry in turns if entry[0].scores[rated.metric] is not None]
        self.name = rated.name
        self.signals = np.array([[t.signals.get(kind, 0) for kind in KINDS] for t, _, _ in kept])
        self.labels = np.array([label for _, _, label in kept])
        self.folds = np.array([zlib.crc32(str(r["group"]).encode()) % FOLDS for _, r, _ in kept])
        shares = CAM_WEIGHTS if rated.metric == "cam" else {rated.metric: 1}
        self.shares = np.array(
            [[shares.get(m, 0) * (t.scores[m] is not None) for m in METRICS] for t, _, _ in kept]
        )

    def scores(self, weights):
        kept = 1 - self.signals * weights
        by_metric = [kept[:, [FAULTS[k].metric == m for k in KINDS]].prod(axis=1) for m in METRICS]
        return (np.transpose(by_metric) * self.shares).sum(axis=1) / self.shares.sum(axis=1)

    def pairs(self, held_out):
        """Places of a better and a worse reply."""
        better, worse = np.random.default_rng(0).choice(
            np.flatnonzero(self.folds != held_out), (2, PAIRS)
        )
        is_ordered = self.labels[better] > self.labels[worse]
        return better[is_ordered], worse[is_ordered]

    def agreement(self, scores):
        if len(set(self.labels)) > 2:
            return spearmanr(scores, self.labels).statistic
        good, bad = scores[self.labels == 1], scores[self.labels == 0]
        return mannwhitneyu(good, bad).statistic / len(good) / len(bad)


def fitted(tables, free, held_out=None):
    pairs = [table.pairs(held_out) for table in tables]

    def weights_at(moves):
        weights = SHIPPED.copy()
        weights[free] = PRIORS[free] * np.exp(moves)
        return weights

    def loss(moves):
        misordered = []
        for table, (better, worse) in zip(tables, pairs, strict=True):
            scores = table.scores(weights_at(moves))
            gaps = (scores[better] - scores[worse]) / scores.std()
            misordered.append(expit(-SHARPNESS * gaps).mean())
        return np.sum(misordered) + PENALTY * moves @ moves

    bounds = [(-np.log(LEEWAY), np.log(min(LEEWAY, 0.9 / prior))) for prior in PRIORS[free]]
    return weights_at(minimize(loss, np.zeros(len(bounds)), bounds=bounds).x).round(2)


def write(weights, free):
    text = WEIGHTS_FILE.read_text(encoding="utf-8")
    for place in np.flatnonzero(free):
        line = rf"(?m)^({KINDS[place]} = {{ weight = )[\d.]+"
        text = re.sub(line, rf"\g<1>{weights[place]:g}", text)
    WEIGHTS_FILE.write_text(text, encoding="utf-8")


def main():
    options = labelled.parser(__doc__)
    options.add_argument("--write", action="store_true", help="put the weights in the package")
    options = options.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        tables = [Table(rated) for rated in labelled.rated_sets(options, scratch)]
    free = np.array(["prior" in ENTRIES[k] for k in KINDS])
    weights = fitted(tables, free)
    by_fold = [fitted(tables, free, fold) for fold in range(FOLDS)]
    print("| Set | Priors | Fitted | Other groups | Other sets |\n" + "| --- " * 5 + "|")
    for table in tables:
        columns = (
            table.scores(np.where(free, PRIORS, SHIPPED)),
            table.scores(weights),
            np.choose(table.folds, [table.scores(each) for each in by_fold]),
            table.scores(fitted([other for other in tables if other is not table], free)),
        )
        print(f"| {table.name} | {' | '.join(f'{table.agreement(c):.3f}' for c in columns)} |")
    print(", ".join(f"{KINDS[place]} {weights[place]:g}" for place in np.flatnonzero(free)))
    if options.write:
        write(weights, free)


if __name__ == "__main__":
    main()
