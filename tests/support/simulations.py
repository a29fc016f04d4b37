"""Duels and casts whose truth is known. The benchmarks run these at a larger size."""

import numpy as np

from dramaturg.core.results import SCORES
from dramaturg.duel.records import Bout, Offer, PairVerdict, Round
from dramaturg.gate.comparison import Measurement, changes, paired, verdict_of
from dramaturg.runs.arena_run import LOOKAHEAD
from dramaturg.stats.intervals import clustered
from dramaturg.stats.sequential import differs_from_half


def wins(chance, rate, personas, turns=5, correlation=0.3):
    """Each persona suits one model more, so its turns are correlated."""
    strength = 1 / correlation - 1
    return chance.random((personas, turns)) < chance.beta(
        rate * strength, (1 - rate) * strength, (personas, 1)
    )


def coverage(chance, rate, personas, trials):
    found = (
        clustered((n, row.mean(), 1) for n, row in enumerate(wins(chance, rate, personas)))
        for _ in range(trials)
    )
    return np.mean([estimate.low <= rate <= estimate.high for estimate in found])


def until_decided(chance, rate, personas, trials):
    """How often a winner is named, and the share of personas played, those in flight included."""
    stops = []
    for _ in range(trials):
        scores = wins(chance, rate, personas).mean(axis=1).tolist()
        stops.append(
            next((n for n in range(1, personas + 1) if differs_from_half(scores[:n])), None)
        )
    played = [min(personas, stop + LOOKAHEAD - 1) if stop else personas for stop in stops]
    return np.mean([stop is not None for stop in stops]), np.mean(played) / personas


def bouts_judged_by_length(chance, personas):
    """Equally good models, a wordier actor, and a judge that likes length."""
    for persona in range(personas):
        rounds = []
        for actor, baseline in chance.normal((260, 200), 50, (5, 2)).astype(int):
            winner = (
                "actor"
                if chance.random() < 1 / (1 + np.exp((baseline - actor) / 30))
                else "baseline"
            )
            replies = {"actor": Offer("x" * actor), "baseline": Offer("x" * baseline)}
            rounds.append(
                Round(
                    "",
                    replies,
                    [PairVerdict("j", chance.choice(list(replies)), winner, "")],
                    winner,
                )
            )
        yield Bout(str(persona), "", str(persona), "character", "", rounds)


def compared(chance, worsened, is_paired, npcs=200, conversations=30):
    """The verdict and the NPCs named, after the first `worsened` lose 1.5 deviations."""
    level, deviation = (
        chance.uniform(0.6, 0.8, (npcs, 1, 4)),
        chance.uniform(0.04, 0.1, (npcs, 1, 4)),
    )
    sides = []
    for side in range(2):
        scores = level + deviation * chance.standard_normal((npcs, conversations, 4))
        scores[:worsened, :, 2] -= side * 1.5 * deviation[:worsened, :, 2]
        scores = np.concatenate([scores, scores.mean(axis=2, keepdims=True)], axis=2).tolist()
        sides.append(
            [
                Measurement(
                    str(npc),
                    f"{n}/{0 if is_paired else side}",
                    str(n),
                    dict(zip(SCORES, row, strict=True)),
                )
                for npc in range(npcs)
                for n, row in enumerate(scores[npc])
            ]
        )
    overall, by_character = changes(paired(*sides), 0.02)
    return verdict_of(overall, by_character, 0.02), {
        int(c.character) for c in by_character if c.verdict == "worse"
    }
