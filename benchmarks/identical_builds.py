"""How often `compare` calls an unchanged build worse, and how often it catches a wrong price."""

import random
import sys
from dataclasses import replace
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.builds import Build, share_called_worse

TRIALS = int(sys.argv[1]) if sys.argv[1:] else 1000
usual = Build(0.05)
steady = Build(0.5, is_steady=True, conversations=4)
UNCHANGED = {
    "3 characters, 10 conversations, 5% errors": (usual, usual),
    "The same, unpaired": (usual, replace(usual, players="other")),
    "1 character, 3 conversations, 30% errors": (Build(0.3, 1, 3),) * 2,
    "1 character, 30 conversations of one reply, 10% errors": (Build(0.1, 1, 30, 1),) * 2,
    "10 characters, 1% errors": (Build(0.01, 10),) * 2,
    "10 conversations before and 100 after, 2% errors": (
        Build(0.02, 1, 10),
        Build(0.02, 1, 100, players="other"),
    ),
    "The same, with 3% errors and no other noise": (
        Build(0.03, 1, 10, is_steady=True),
        Build(0.03, 1, 100, is_steady=True, players="other"),
    ),
    "Conversations four times as long after": (
        Build(0.05, 1, 30, 2),
        Build(0.05, 1, 30, 8, players="other"),
    ),
    "Word for word the same, but for 2% errors": (Build(0.02, is_steady=True),) * 2,
    **{
        f"Word for word the same, but for a coin tossed on a price asked {n} times": (
            replace(steady, asked=n),
        )
        * 2
        for n in (2, 3)
    },
}
CHANGED = {
    f"One price always wrong, {n} conversations, {errors:.0%} other errors": (
        before := Build(errors, conversations=n),
        replace(before, wrong_price=1),
    )
    for n, errors in ((5, 0.05), (10, 0.05), (20, 0.05))
}
for title, builds in (UNCHANGED | CHANGED).items():
    print(f"{title}: {share_called_worse(random.Random(1), *builds, TRIALS):.1%}", flush=True)
