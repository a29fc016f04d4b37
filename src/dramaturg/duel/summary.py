"""Win rates, and what says whether the judge can be trusted. Personas are the independent units."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from dramaturg.core.results import Estimate
from dramaturg.duel.records import SIDES, Bout, Round, score_of
from dramaturg.stats.intervals import clustered


@dataclass(frozen=True)
class DuelSummary:
    win_rate: Estimate | None
    length_controlled_win_rate: Estimate | None
    winner: str | None
    """"actor" or "baseline", if the interval leaves out one half."""
    by_setting: dict[str, Estimate | None]
    by_judge: dict[str, Estimate | None]
    first_position_rate: Estimate | None
    flip_rate: Estimate | None
    tie_rate: Estimate | None
    longer_reply_rate: Estimate | None
    ends_scene_rate: dict[str, Estimate | None]
    conversations: int
    turns: int
    failures: int
    failures_by_side: dict[str, int]
    first_failure: str
    warnings: list[str]


def persona_scores(bouts: Iterable[Bout]) -> list[float]:
    scores = defaultdict(list)
    for bout in bouts:
        if bout.score is not None:
            scores[bout.persona].append(bout.score)
    return [fmean(group) for group in scores.values()]


def weight_of(bout: Bout, pools_turns: bool) -> float:
    return 1 if pools_turns else 1 / len(bout.rounds)


def summarise(bouts: Sequence[Bout], pools_turns: bool, is_sequential: bool) -> DuelSummary:
    # Here, so that a duel's first calls do not wait for NumPy.
    from dramaturg.stats.logistic import length_controlled
    from dramaturg.stats.sequential import anytime_estimate

    turns = [(bout, turn) for bout in bouts for turn in bout.rounds]

    def rate(values: Callable[[Round], Iterable[float]], setting: str = "") -> Estimate | None:
        chosen = ((b, t) for b, t in turns if setting in ("", b.setting))
        return clustered(
            (b.persona, value, weight_of(b, pools_turns)) for b, t in chosen for value in values(t)
        )

    def by(judge: str) -> Estimate | None:
        return rate(lambda turn: [score_of([v for v in turn.verdicts if v.judge == judge])])

    def ending(side: str) -> Estimate | None:
        return rate(lambda turn: [turn.replies[side].ends_scene], "scene")

    win_rate = (
        anytime_estimate(persona_scores(bouts))
        if is_sequential
        else rate(lambda turn: [turn.score])
    )
    controlled = length_controlled(
        [turn.score for _, turn in turns],
        [extra_length(turn) for _, turn in turns],
        [weight_of(bout, pools_turns) for bout, _ in turns],
        [bout.persona for bout, _ in turns],
    )
    first = rate(lambda turn: [v.winner == v.first for v in turn.verdicts if v.winner != "tie"])
    longer = rate(
        lambda t: [t.score if extra > 0 else 1 - t.score] if (extra := extra_length(t)) else []
    )
    failures = Counter(role for bout in bouts for role in bout.failures)
    return DuelSummary(
        win_rate=win_rate,
        length_controlled_win_rate=controlled,
        winner=_winner(win_rate),
        by_setting={
            s: rate(lambda turn: [turn.score], s) for s in sorted({bout.setting for bout in bouts})
        },
        by_judge={
            judge: by(judge)
            for judge in dict.fromkeys(v.judge for _, t in turns[:1] for v in t.verdicts)
        },
        first_position_rate=first,
        flip_rate=rate(flips),
        tie_rate=rate(lambda turn: [verdict.winner == "tie" for verdict in turn.verdicts]),
        longer_reply_rate=longer,
        ends_scene_rate={side: ending(side) for side in SIDES},
        conversations=len(bouts),
        turns=len(turns),
        failures=failures.total(),
        failures_by_side={role: failures[role] for role in (*SIDES, "judge", "player")},
        first_failure=next(
            (f"{role} {why}" for bout in bouts for role, why in bout.failures.items()), ""
        ),
        warnings=_warnings(win_rate, controlled, first, failures, len(turns)),
    )


def extra_length(turn: Round) -> int:
    return len(turn.replies["actor"].text) - len(turn.replies["baseline"].text)


def flips(turn: Round) -> list[bool]:
    both_orders = ((a, b) for a, b in combinations(turn.verdicts, 2) if a.judge == b.judge)
    return [{a.winner, b.winner} == set(SIDES) for a, b in both_orders]


def _winner(win_rate: Estimate | None) -> str | None:
    if win_rate is None or win_rate.low <= 0.5 <= win_rate.high:
        return None
    return SIDES[win_rate.value < 0.5]


def _warnings(
    win_rate: Estimate | None,
    controlled: Estimate | None,
    first: Estimate | None,
    failures: Counter[str],
    turns: int,
) -> list[str]:
    found = []
    if first and _winner(first):
        found.append(
            f"The judge is swayed by order: it takes the first reply {first.value:.0%} of the time."
        )
    if _winner(win_rate) and _winner(controlled) != _winner(win_rate):
        found.append(
            "Length may explain the result: at equal lengths the same side is not clearly ahead."
        )
    found += [
        f"The {side} failed often. Those turns are in no score, so its win rate flatters it."
        for side in SIDES
        if failures[side] > 0.05 * turns
    ]
    return found
