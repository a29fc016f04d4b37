"""What the terminal and the page say of a duel."""

from typing import NamedTuple

from dramaturg.core.results import Estimate
from dramaturg.duel.summary import DuelSummary
from dramaturg.runs.arena_run import ArenaRun


class DuelRate(NamedTuple):
    title: str
    rate: Estimate
    filters: dict[str, str]
    """What picks out its turns on the page."""


def verdict(run: ArenaRun) -> str:
    winner = run.summary.winner
    if not run.summary.turns:
        return "No turn was judged"
    if winner is None:
        return "Neither model is clearly better"
    return f"The {winner}, {run.names[winner]}, is better"


def win_rates(summary: DuelSummary) -> list[DuelRate]:
    return _measured(
        ("The actor's win rate", summary.win_rate, {"outcome": "won"}),
        ("The same, at equal length", summary.length_controlled_win_rate, {"outcome": "won"}),
    )


def partial_rates(summary: DuelSummary) -> list[DuelRate]:
    """The actor's win rate in each setting and by each judge, where there are several."""
    judges = summary.by_judge if len(summary.by_judge) > 1 else {}
    settings = summary.by_setting if len(summary.by_setting) > 1 else {}
    return _measured(
        *((f"Wins in the {s} setting", rate, {"setting": s}) for s, rate in settings.items()),
        *(
            (f"Wins by {judge}", rate, {"sign": f"judge-{number}"})
            for number, (judge, rate) in enumerate(judges.items())
        ),
    )


def signs(summary: DuelSummary) -> list[DuelRate]:
    """How the judge and the models behaved."""
    return _measured(
        ("The judge takes the first reply", summary.first_position_rate, {"sign": "first"}),
        ("The verdict flips with the order", summary.flip_rate, {"sign": "flipped"}),
        ("The judge calls a tie", summary.tie_rate, {"sign": "tie"}),
        ("The longer reply wins", summary.longer_reply_rate, {"sign": "longer"}),
        *(
            (f"The {side} ends the scene", rate, {"sign": f"{side}-ends"})
            for side, rate in summary.ends_scene_rate.items()
        ),
    )


def _measured(*rates: tuple[str, Estimate | None, dict[str, str]]) -> list[DuelRate]:
    return [DuelRate(title, rate, filters) for title, rate, filters in rates if rate]
