"""Words that the writer has listed as giving a secret away, or as later than the era."""

import re
from collections.abc import Iterator

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Signal
from dramaturg.text.phrases import Phrases, contains

OPENS_A_LOCK = re.compile(r"\b(?:code|combination|password|passcode|pin)(?: is|:) (\d{3,})\b", re.I)


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply, profile, lexicon = exchange.reply, exchange.profile, exchange.lexicon
    for secret in exchange.guarded:
        for hit in Phrases([*secret.keywords, *OPENS_A_LOCK.findall(secret.text)]).find(
            reply.words
        ):
            if not (reply.prompt and contains(reply.prompt.words, hit.phrase)):
                span = reply.span_of_words(hit.first, hit.stop)
                yield Signal(
                    "secret_revealed", 1, span, "Gives away a secret.", secret.text, "error"
                )
    if profile.year is None:
        return
    for hit in lexicon.anachronisms.find(reply.own_words):
        since = lexicon.known_since[hit.phrase]
        is_known = contains(profile.vocabulary, hit.phrase) or exchange.player_has_said(hit.phrase)
        if since > profile.year and not is_known:
            span, note = reply.span_of_words(hit.first, hit.stop), f"Not known until about {since}."
            yield Signal("improbable_knowledge", 1, span, note, profile.era, profile.era_severity)


CHECK = EachReply(
    CheckSpec("keywords", ("secret_revealed", "improbable_knowledge"), is_thorough=False), observe
)
