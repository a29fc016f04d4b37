"""Each feature on real small models, with no server. Runs are kept in dramaturg-runs to be read."""

from datetime import datetime
from importlib.resources import files
from pathlib import Path

import harness

import dramaturg
from dramaturg.reports.views import show

SMALL, SMALLER = (f"local:HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("360M", "135M"))
TOWN = Path(str(files("dramaturg") / "example" / "cast.yaml"))
RUNS = Path("dramaturg-runs", f"real-models-{datetime.now():%Y%m%d-%H%M%S}")


def judged(*_):
    show(
        dramaturg.play(
            TOWN, actor=SMALL, judge="local", conversations=2, turns=3, out=RUNS / "judged"
        )
    )


def duel(*_):
    for setting in ("character", "scene"):
        models = {"actor": SMALL, "baseline": SMALLER, "judge": "local"}
        show(
            dramaturg.arena(
                **models, setting=setting, limit=2, turns=2, out=RUNS / f"duel-{setting}"
            )
        )


def facts_removed(_, folder):
    """One model answers the same questions with and without the character's facts in its prompt."""
    suite = harness.cases("facts")
    terse = {"hints": ["Answers in one short sentence."]}
    cast = [entry["character"] | terse for entry in suite]
    questions = [
        {
            "character": entry["character"]["name"],
            "messages": [{"role": "user", "content": case.partition(" | ")[0]}],
        }
        for entry in suite
        for case in entry["agrees"]
    ]
    settings = {
        "actor": "local",
        "replay": questions,
        "brief": dramaturg.brief(cast, out=folder / "brief.yaml"),
    }
    before = dramaturg.play(cast, **settings, out=RUNS / "with-facts")
    after = dramaturg.play(
        [{"name": member["name"]} | terse for member in cast],
        **settings,
        out=RUNS / "without-facts",
    )
    show(dramaturg.compare(before, after, out=RUNS / "facts-removed"))


def planted_traits(*_):
    for method in ("agreement", "self-report"):
        run = dramaturg.interview(
            harness.CASES / "planted.yaml",
            actor="local",
            short=True,
            method=method,
            out=RUNS / method,
        )
        print(f"{method}: {run.against_targets.dimension_accuracy}")


if __name__ == "__main__":
    harness.run_jobs(__doc__, judged, duel, facts_removed, planted_traits)
