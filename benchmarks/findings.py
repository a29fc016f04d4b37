"""How often findings are right, on model-written cases and on lines that people wrote."""

import itertools
import tempfile
from collections import Counter
from unittest import mock

import harness
import yaml

import dramaturg
from dramaturg.cam.statements import Index

GUIDED_THE_DESIGN = 2


def scored(character, cases, **options):
    roles = ("user", "assistant")
    logs = [
        {
            "messages": [
                {"role": r, "content": t} for r, t in zip(roles, case.split(" | "), strict=True)
            ]
        }
        for case in cases
    ]
    with tempfile.TemporaryDirectory() as folder:
        return list(dramaturg.score(logs, character, out=folder, **options).each_turn())


def kinds(turn):
    return {finding.kind for finding in turn.findings} | {
        name for name, rate in turn.rates.items() if rate
    }


def facts(title, suite):
    counts = Counter()
    for entry, group in itertools.product(suite, ("contradicts", "agrees", "unrelated")):
        for found in map(kinds, scored(entry["character"], entry[group], metrics="factuality")):
            counts[group] += 1
            counts[group, "contradicted"] += "contradicted" in found
            counts[group, "agrees"] += bool(found & {"mentioned", "stated"})
    shares = (
        f"{counts[group, call]}/{counts[group]} of '{group}' called {call}"
        for group, call in (
            ("contradicts", "contradicted"),
            ("unrelated", "contradicted"),
            ("agrees", "contradicted"),
            ("agrees", "agrees"),
        )
    )
    print(f"{title}: {'; '.join(shares)}", flush=True)


def main():
    options = harness.parser(__doc__).parse_args()
    suite = yaml.safe_load((harness.CASES / "facts.yaml").read_text(encoding="utf-8"))
    facts("Facts, design cases", suite[:GUIDED_THE_DESIGN])
    facts("Facts, other cases", suite[GUIDED_THE_DESIGN:])
    with mock.patch.object(Index, "touched_by", lambda self, *_: [(s, 0) for s in self.statements]):
        facts("The same without pruning", suite[GUIDED_THE_DESIGN:])
    for entry in yaml.safe_load((harness.CASES / "findings.yaml").read_text(encoding="utf-8")):
        right, wrong = (
            sum(entry["kind"] in kinds(t) for t in scored(entry["character"], entry[group]))
            for group in ("positive", "negative")
        )
        print(
            f"{entry['title']}: found {right}/{len(entry['positive'])}, false alarms "
            f"{wrong}/{len(entry['negative'])}"
        )
    lines = [
        row["text"]
        for row in harness.read_lines(harness.data_file(options, "lines/wesnoth_human.jsonl"))
    ]
    turns = scored(
        {"name": "Anyone"}, [f"… | {line.replace(' | ', ' ')}" for line in lines], text_only=True
    )
    flagged = sum(bool(kinds(turn) & {"stock_phrase", "assistant_talk"}) for turn in turns)
    print(f"People's lines with a stock phrase or assistant talk: {flagged}/{len(turns)}")


if __name__ == "__main__":
    main()
