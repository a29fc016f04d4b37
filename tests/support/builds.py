"""Builds whose chance of an error is known, taken through all of `compare`'s tests in memory."""

from dataclasses import dataclass
from types import SimpleNamespace

from dramaturg.core.conversation import Conversation, Message
from dramaturg.core.results import METRICS, Finding, Turn
from dramaturg.runs.compared_lines import LineFinder
from dramaturg.runs.compared_sides import outcome_of
from dramaturg.runs.comparing import Side

MARGIN = 0.02
GOODS = ("sword", "shield", "helmet", "rope", "lamp")


@dataclass(frozen=True)
class Build:
    """Each reply gives one of five prices, wrongly with the chance `errors`."""

    errors: float
    characters: int = 3
    conversations: int = 10
    replies: int = 5
    is_steady: bool = False
    """Whether it words a reply the same way each time."""
    asked: int | None = None
    """If given, only the first reply of so many conversations can be wrong, all on one price."""
    wrong_price: float = 0
    """A further chance that the sword's price is wrong."""
    players: str = ""
    """Builds are paired if they have the same."""

    def side(self, random):
        side, stored = Side(), []
        for character in map(str, range(self.characters)):
            side.sheets[character] = ""
            for number in range(self.conversations):
                name = f"{character}/{number}"
                # Some conversations go worse than others throughout.
                mood = 1 if self.is_steady else random.uniform(0, 2)
                stored.append(
                    [self._turn(random, name, number, n, mood) for n in range(self.replies)]
                )
                side.positions[name] = len(stored) - 1
                said = Message(role="user", content=f"{self.players}{number}")
                side.add(Conversation(id=name, messages=(said,)), stored[-1])
        return side, SimpleNamespace(of=stored.__getitem__)

    def _turn(self, random, name, number, place, mood):
        good, chance = GOODS[(number + place) % len(GOODS)], self.errors * mood
        if self.asked is not None:
            is_asked = name.startswith("0/") and number < self.asked and not place
            good, chance = ("sword", chance) if is_asked else ("chat", 0)
        is_wrong = random.random() < chance + self.wrong_price * (
            good == "sword" and name[0] == "0"
        )
        wording = "" if self.is_steady else random.random()
        text = f"A {good}, {'fifty' if is_wrong else 'ten'} gold. {name} {place} {wording}"
        scores = {m: 0.9 if self.is_steady else random.uniform(0.7, 1) for m in METRICS}
        scores["factuality"] *= not is_wrong
        scores["cam"] = sum(scores.values()) / len(METRICS)
        fact = f"A {good} costs ten gold."
        error = Finding("contradicted", "factuality", "", text, 0, 1, fact, 1, text, "error", 1)
        return Turn(
            name, place + 1, place, name.partition("/")[0], "", text, scores, [error] * is_wrong
        )


def share_called_worse(random, before, after, trials):
    runs = (zip(before.side(random), after.side(random), strict=True) for _ in range(trials))
    return (
        sum(outcome_of(LineFinder(*run), MARGIN).verdict(MARGIN) == "worse" for run in runs)
        / trials
    )
