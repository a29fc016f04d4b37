"""A rater's four-letter types for the 32 published interviews, against the fans' labels."""

import random
from collections import defaultdict

import harness

import dramaturg


def main():
    options = harness.parser(__doc__)
    options.add_argument("--judge", default="local")
    options.add_argument(
        "--per-axis", type=int, help="rate only this many answers, drawn at random"
    )
    options.add_argument("--out")
    options = options.parse_args()
    groups = defaultdict(list)
    for row in harness.read_lines(harness.data_file(options, "personality/paper_answers.jsonl")):
        groups[row["character"], row["dimension"]].append(row)
    chance = random.Random(0)
    rows = [
        row
        for group in groups.values()
        for row in chance.sample(group, options.per_axis or len(group))
    ]
    run = dramaturg.interview(answers=rows, judge=options.judge, out=options.out)
    found = dramaturg.fidelity(run, harness.data_file(options, "personality/paper_labels.csv"))
    print(f"{len(rows)} answers: {found.dimension_accuracy}, whole types {found.full_accuracy}")
    print(found.by_dimension)


if __name__ == "__main__":
    main()
