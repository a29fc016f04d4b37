"""Contradictions of the character's own earlier lines, however far back."""

from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.inquiry import Inquiry, together
from dramaturg.cam.sheet import REPORTED, ramp
from dramaturg.cam.statements import Claim, compare

LOOSELY_RELATED = 0.2


def check(exchange: Exchange) -> Inquiry[None]:
    yield from together(_check_claim(exchange, claim) for claim in exchange.reply.claims)


def _check_claim(exchange: Exchange, claim: Claim) -> Inquiry[None]:
    said = exchange.dialogue.claims
    stop = exchange.before(said)
    near = said.touched_by(claim, stop) or said.nearest(claim, 1, LOOSELY_RELATED, stop)
    earlier = [entry for entry in near if entry[0].text != claim.text]
    comparisons = yield from together(
        compare(old, claim, similarity, agreement=False) for old, similarity in earlier
    )
    if earlier:
        # The less alike two statements are, the likelier a clash between them is a false alarm.
        strength, source = max(
            (found.contradicts * ramp(similarity, 0.15, 0.55), old.source)
            for found, (old, similarity) in zip(comparisons, earlier, strict=True)
        )
        if strength < REPORTED:
            # The model is too sure of itself: a faint doubt means more than its probability says.
            strength = REPORTED * (strength / REPORTED) ** (1 / 3)
        note = "Contradicts what the character said earlier."
        exchange.sheet.fault("self_contradiction", strength, claim.span, note, source)
