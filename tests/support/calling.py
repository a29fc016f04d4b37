"""The smallest runs that call a model."""

from pathlib import Path

import dramaturg
from support.builders import BROM, chat


def configure(model, *settings):
    """Names the model "m"."""
    lines = ["[models.m]", *([f'model = "{model}"'] if model else []), *settings]
    Path("dramaturg.toml").write_text("\n".join(lines), encoding="utf-8")
    return "m"


def play(actor, **options):
    settings = {"conversations": 1, "turns": 1, "text_only": True, "out": "run"}
    return dramaturg.play(BROM, actor=actor, **settings | options)


def judged(judge, replies=1, **options):
    logs = [chat("Well?", f"No, not {n} times.") for n in range(replies)]
    return dramaturg.score(logs, BROM, judge=judge, text_only=True, out="run", **options)
