"""Agreement with people's ratings, beside reply length alone and the published evaluators."""

import random
import tempfile

import harness

import dramaturg
from dramaturg.stats.correlation import agreement


def cell(found):
    return f"{found.value:.2f} ({found.low:.2f} to {found.high:.2f})" if found else ""


def main():
    options = harness.parser(__doc__)
    options.add_argument("--judge")
    options.add_argument("--rows", type=int, help="use only this many rows of each set")
    options = options.parse_args()
    print("| Set | Metric | Rows | Dramaturg | Length alone | Published |\n" + "| --- " * 6 + "|")
    for path in sorted(harness.data_file(options, "labelled").glob("*.jsonl")):
        rows = harness.read_lines(path)
        rows = random.Random(0).sample(rows, min(len(rows), options.rows or len(rows)))
        labels = [row["messages"][-1]["labels"] for row in rows]
        [metric] = labels[0]
        with tempfile.TemporaryDirectory() as folder:
            run = dramaturg.score(rows, metrics=metric, judge=options.judge, out=folder)
            match = dramaturg.agree(run).metrics[metric]
        is_auc = match.statistic == "auc"
        rated = [
            (r["peer_score"], label[metric], r["group"])
            for r, label in zip(rows, labels, strict=True)
            if r.get("peer_score") is not None
        ]
        published = agreement(*zip(*rated, strict=True), is_auc) if rated else None
        cells = (
            path.stem + " (AUC)" * is_auc,
            metric,
            match.replies,
            cell(match.agreement),
            f"{match.length_alone.value:.2f}",
            f"{published.value:.2f}" if published else "",
        )
        print("| " + " | ".join(map(str, cells)) + " |", flush=True)


if __name__ == "__main__":
    main()
