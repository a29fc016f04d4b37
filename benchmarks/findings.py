"""How many clean replies get an error, and how many faults get one that cites the right note."""

import json
import tempfile
from pathlib import Path

import harness
import labelled_replies
from scipy.stats import binomtest


def scored(conversations, folder, *options):
    logs = harness.write_lines(folder / "logs.jsonl", conversations)
    harness.measure([*harness.COMMAND, "score", logs, "--out", folder / "run", *options])
    exported = harness.measure([*harness.COMMAND, "export", folder / "run", "--as", "turns"]).output
    return [json.loads(line) for line in exported.split("\n") if line]


def is_found(faults, turn, severities):
    return any(
        fault.is_cited_by(f["kind"], f["evidence"])
        and fault.is_at(turn["text"], f["start"], f["end"])
        for fault in faults
        for f in turn["findings"]
        if f["severity"] in severities
    )


def share(outcomes):
    low, high = binomtest(sum(outcomes), len(outcomes)).proportion_ci(method="wilson")
    count, total = sum(outcomes), len(outcomes)
    return f"{count} of {total}, {count / total:.0%} ({low:.0%} to {high:.0%})"


def main():
    options = harness.parser(__doc__)
    options.add_argument("sets", nargs="*", help="written, sheets or prose")
    options.add_argument("--development", action="store_true", help="in place of the test sets")
    options.add_argument("--judge", metavar="MODEL")
    options.add_argument("--confirm", metavar="MODEL")
    options = options.parse_args()
    split = labelled_replies.development_sets if options.development else labelled_replies.test_sets
    sets = split(options)
    judge = [f"--{way}={model}" for way in ("judge", "confirm") if (model := vars(options)[way])]
    print("| Set | Clean replies with an error | Faults found as errors | As errors or warnings |")
    print("| --- " * 4 + "|")
    for name in options.sets or sets:
        with tempfile.TemporaryDirectory() as folder:
            turns = scored(sets[name].conversations, Path(folder), *judge)
        by_place = {(turn["conversation"], turn["message"]): turn for turn in turns}
        labelled = [(faults, by_place[place]) for place, faults in sets[name].faults.items()]
        columns = (
            [
                any(f["severity"] == "error" for f in turn["findings"])
                for faults, turn in labelled
                if not faults
            ],
            [is_found(*entry, {"error"}) for entry in labelled if entry[0]],
            [is_found(*entry, {"error", "warning"}) for entry in labelled if entry[0]],
        )
        print(f"| {name} | {' | '.join(map(share, columns))} |", flush=True)


if __name__ == "__main__":
    main()
