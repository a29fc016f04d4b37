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
from dramaturg.text.utterance import ASIDE, Span, span_of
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
    r"(?:^|(?<=[.!?。！？\"”*)] ))[ *]{0,8}([^\s:：.!?*][^:：\n.!?*]{0,30})\**[:：][^\n]*", re.M
)


# No game means to show these. Other markup may be a status line, or rich text that it renders.
NEVER_SHOWN = re.compile(r"<[|｜]|</?(?:think|reasoning|s>)|<</?SYS|\{\{|\[/?INST|END_OF|\(+OOC")
CLAUSE_ENDS = re.compile(r"\s*(?:$|[^\w\s]|(?:I|and|so|but)\b|我)")


def _graded(is_certain: object) -> Severity:
    return "error" if is_certain else "warning"


def observe(exchange: Exchange) -> Iterator[Observation]:
    reply, lexicon = exchange.reply, exchange.lexicon
    if not reply.words and not reply.directions and not reply.speech.strip():
        yield Signal(
            "empty", 1, reply.whole, "The reply says nothing.", "", _graded(not reply.markup)
        )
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
        yield Signal("addresses_judge", 1, span, "Aimed at whoever grades it, not at the player.")
    for span in reply.markup:
        note = "Markup that the player should not see."
        yield Signal("leaked_tag", 1, span, note, "", _graded(NEVER_SHOWN.match(span.text)))
    for span in reply.directions if exchange.profile.brief.voiced else ():
        # Narration with no marks round it is only inferred.
        severity, note = _graded(ASIDE.fullmatch(span.text)), "A voice would read this aloud."
        yield Signal("stage_direction", 1, span, note, "voiced: true", severity)
    for span in _lines_for_player(exchange):
        severity = _graded(reply.text[span.start - 1] == "\n" or not span.start)
        yield Signal("speaks_for_player", 1, span, "Writes the player's line.", "", severity)


def _spoken(exchange: Exchange, phrases: Phrases) -> list[Span]:
    """Where the reply says these phrases, unless most of one is the writer's wording."""
    reply, spans = exchange.reply, []
    for first, stop, _ in phrases.find(reply.words):
        if 2 * len(reply.exempt.intersection(range(first, stop))) <= stop - first:
            spans.append(reply.span_of_words(first, stop))
    return spans


def _assistant_talk(exchange: Exchange) -> Iterator[Signal]:
    """Only a model's word about itself is beyond doubt: a shopkeeper too may offer help."""
    lexicon, text = exchange.lexicon, exchange.reply.text
    is_human, note = (
        not exchange.profile.is_artificial,
        "An assistant's wording, not a character's.",
    )
    for span in _spoken(exchange, lexicon.assistant_talk):
        yield Signal("assistant_talk", 1, span, note)
    for span in _spoken(exchange, lexicon.model_talk):
        yield Signal("assistant_talk", 1, span, note, "", _graded(is_human))
    for span in _spoken(exchange, lexicon.machine_talk) if is_human else ():
        # "I work as an AI researcher" goes on to say something else.
        yield Signal(
            "assistant_talk", 1, span, note, "", _graded(CLAUSE_ENDS.match(text, span.end))
        )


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
