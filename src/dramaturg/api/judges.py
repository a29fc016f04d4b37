"""The part that a chat model has in scoring."""

from collections.abc import Mapping
from typing import Any

from dramaturg.cam.checks import Judging
from dramaturg.core.errors import InputError
from dramaturg.models.spec import ModelLike, ModelSpec

LOCAL_JUDGE_NOTE = "for CAM, the local judge reads only what the checker cannot: other languages"


def named_judge(options: Mapping[str, Any]) -> ModelLike | None:
    """The model given as `judge` or as `confirm`."""
    if options.get("judge") and options.get("confirm"):
        raise InputError(
            "Give --judge, which reads every reply, or --confirm, which rereads what the checker "
            "flags or doubts; not both."
        )
    return options.get("judge") or options.get("confirm")


def judging_by(judge: ModelSpec | None, confirms: bool, has_checker: bool) -> Judging:
    if not judge:
        return None
    if not confirms:
        return "embedded" if judge.is_embedded else "served"
    if judge.is_embedded:
        raise InputError(
            "--confirm needs a served model: a local one is no surer than the checker."
        )
    if not has_checker:
        raise InputError(
            "--confirm rereads what the checker finds, and these options turn the checker off. "
            "Use --judge instead."
        )
    return "confirming"
