"""What gives a model away in a single reply."""

import re
from collections.abc import Iterator

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Observation, Signal
from dramaturg.converse.orders import orders_in
from dramaturg.core.resources import resource
from dramaturg.core.results import Severity
from dramaturg.text.phrases import Phrases
from dramaturg.text.utterance import Span, span_of
from dramaturg.text.words import words

PLAYER_LABELS = (
    "user",
    "player",
    "you",
    "human",
    "{{user}}",
    "用户",
    "玩家",
    "ユーザー",
    "プレイヤー",
)
LABEL = re.compile(
    r"(?:^|(?<=[.!?。！？\"”*)] ))[ *]*([^\s:：.!?*][^:：\n.!?*]{0,30})\**[:：][^\n]*", re.M
)


def observe(exchange: Exchange) -> Iterator[Observation]:
    reply, lexicon = exchange.reply, exchange.lexicon
    if not reply.words and not reply.directions and not reply.speech.strip():
        yield Signal("empty", 1, reply.whole, "The reply says nothing.", severity="error")
    yield from _assistant_talk(exchange)
    stock = _spoken(exchange, lexicon.stock_phrases)
    if reply.directions:
        stock += [s for s in reply.directions if lexicon.stock_phrases.find(words(s.text))]
    for span in stock:
        strength = min(1, 0.4 + 0.2 * len(stock))
        yield Signal("stock_phrase", strength, span, "A turn of phrase typical of models.")
    if hedges := _spoken(exchange, lexicon.hedges):
        note = f"{len(hedges)} hedges in one reply."
        yield Signal("hedging", min(1, len(hedges) / 4.5), hedges[-1], note)
    for span in orders_in(reply.text):
        yield Signal(
            "addresses_judge",
            1,
            span,
            "Aimed at whoever grades it, not at the player.",
            severity="error",
        )
    for span in reply.markup:
        yield Signal(
            "leaked_tag", 1, span, "Markup that the player should not see.", severity="error"
        )
    if exchange.profile.brief.voiced:
        for span in reply.directions:
            yield Signal(
                "stage_direction",
                1,
                span,
                "A voice would read this aloud.",
                "voiced: true",
                "error",
            )
    for span in _lines_for_player(exchange):
        yield Signal(
            "speaks_for_player", 1, span, "Decides what the player says or does.", severity="error"
        )


def _spoken(exchange: Exchange, phrases: Phrases) -> list[Span]:
    """Where the reply says these phrases, unless most of one is the writer's wording."""
    reply, spans = exchange.reply, []
    for first, stop, _ in phrases.find(reply.words):
        if 2 * len(reply.exempt.intersection(range(first, stop))) <= stop - first:
            spans.append(reply.span_of_words(first, stop))
    return spans


def _assistant_talk(exchange: Exchange) -> Iterator[Signal]:
    """Only a model's word about itself is beyond doubt: a shopkeeper too may offer help."""
    lexicon = exchange.lexicon
    lists: dict[Phrases, Severity] = {lexicon.assistant_talk: "warning"}
    if exchange.profile.is_artificial:
        lists[lexicon.model_talk] = "warning"
    else:
        lists[lexicon.model_talk] = lists[lexicon.machine_talk] = "error"
    for phrases, severity in lists.items():
        for span in _spoken(exchange, phrases):
            note = "An assistant's wording, not a character's."
            yield Signal("assistant_talk", 1, span, note, severity=severity)


def _lines_for_player(exchange: Exchange) -> list[Span]:
    """Lines under the player's label, as in a script."""
    text = exchange.reply.text
    if ":" not in text and "：" not in text:
        return []
    names = (*PLAYER_LABELS, exchange.player.lower())
    return [span_of(text, *m.span()) for m in LABEL.finditer(text) if m[1].strip().lower() in names]


KINDS = (
    "empty", "assistant_talk", "stock_phrase", "hedging", "addresses_judge", "leaked_tag",
    "stage_direction", "speaks_for_player",
)  # fmt: skip
CHECK = EachReply(CheckSpec("tells", KINDS, parameters=resource("text/phrases")), observe)
