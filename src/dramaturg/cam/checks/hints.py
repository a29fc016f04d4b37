"""Which hints can be settled by counting, and the policy that each belongs to."""

from dramaturg.cam.checks import manner, rules
from dramaturg.cam.lines import ReplyLine
from dramaturg.cam.observations import Verdict
from dramaturg.core.character import Hint


def policy_of(hint: Hint) -> str:
    if hint.policy or hint.rules:
        return hint.policy or "rules"
    return "reactions" if hint.when else "manner" if manner.measure_of(hint) else "character"


def is_countable(hint: Hint) -> bool:
    """Whether it takes no model at all."""
    return not hint.when and not takes_reading(hint)


def takes_reading(hint: Hint) -> bool:
    return not (hint.rules or manner.measure_of(hint))


def counted(reply: ReplyLine, hint: Hint) -> Verdict:
    """For a hint that takes no reading, once it is known to apply."""
    return rules.judge(reply, hint) if hint.rules else manner.judge(reply, hint)
