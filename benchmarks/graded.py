"""Agreement with model-written, model-labelled ratings: for designing scores without people's."""

import tempfile
from itertools import cycle
from pathlib import Path

import harness
import yaml

import dramaturg

METRICS = ("factuality", "usefulness", "coherence")


def conversations(metric):
    for path in sorted(harness.CASES.glob("graded/*.yaml")):
        for entry in yaml.safe_load(path.read_text(encoding="utf-8")):
            roles = cycle([{"role": "user"}, {"role": "assistant", "weight": 0}])
            said = zip(roles, entry["history"], strict=False)
            history = [role | {"content": line} for role, line in said]
            for case in entry[metric]:
                character = {key: entry[key] for key in ("name", "description")}
                reply = {"content": case["reply"], "labels": {metric: case["rating"]}}
                yield {
                    "character": character | ({"hints": [case["hint"]]} if "hint" in case else {}),
                    "messages": [
                        *history,
                        {"role": "user", "content": case["ask"]},
                        {"role": "assistant", **reply},
                    ],
                }


def main():
    harness.parser(__doc__).parse_args()
    for metric in METRICS:
        rows = list(conversations(metric))
        with tempfile.TemporaryDirectory() as scratch:
            run = dramaturg.score(rows, metrics=metric, out=Path(scratch, "run"))
            match = dramaturg.agree(run).metrics[metric]
        print(f"{metric}, {len(rows)} replies: Spearman {match.agreement.value:.2f}", flush=True)


if __name__ == "__main__":
    main()
