"""Contradictions of the character's own earlier lines, however far back."""

from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.inquiry import Inquiry, together
from dramaturg.cam.statements import Claim, compare


def check(exchange: Exchange) -> Inquiry[None]:
    yield from together(_check_claim(exchange, claim) for claim in exchange.reply.claims)


def _check_claim(exchange: Exchange, claim: Claim) -> Inquiry[None]:
    said = exchange.dialogue.claims
    earlier = [e for e in said.touched_by(claim, exchange.before(said)) if e[0].text != claim.text]
    comparisons = yield from together(
        compare(old, claim, similarity, agreement=False) for old, similarity in earlier
    )
    if earlier:
        strength, source = max(
            (found.contradicts, old.source)
            for found, (old, _) in zip(comparisons, earlier, strict=True)
        )
        note = "Contradicts what the character said earlier."
        exchange.sheet.fault("self_contradiction", strength, claim.span, note, source)
