"""The statistics, on duels and casts whose truth is known."""

import sys
from pathlib import Path

import numpy as np

from dramaturg.duel.summary import summarise

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support import simulations

chance = np.random.default_rng(1)
for rate, personas in ((0.5, 80), (0.7, 80), (0.9, 80), (0.5, 24), (0.7, 24)):
    print(
        f"Coverage at {rate:.0%}, {personas} personas: "
        f"{simulations.coverage(chance, rate, personas, 4000):.1%}"
    )
for rate, personas in ((0.5, 80), (0.7, 80), (0.7, 48)):
    named, played = simulations.until_decided(chance, rate, personas, 1000)
    print(
        f"Until decided at {rate:.0%}, {personas} personas: a winner in {named:.1%}, "
        f"{1 - played:.0%} saved"
    )
biased = summarise(list(simulations.bouts_judged_by_length(chance, 80)), False, False)
print(
    f"Equal models, a judge that likes length: {biased.win_rate}, "
    f"{biased.length_controlled_win_rate}"
)
TRIALS = 200
for is_paired in (True, False):
    alarms = sum(simulations.compared(chance, 0, is_paired)[0] == "worse" for _ in range(TRIALS))
    named = [simulations.compared(chance, 5, is_paired)[1] for _ in range(TRIALS)]
    found = np.mean([npc in names for names in named for npc in range(5)])
    print(
        f"Gate, paired={is_paired}: {alarms}/{TRIALS} identical builds called worse, "
        f"{found:.1%} of the worsened named",
        flush=True,
    )
