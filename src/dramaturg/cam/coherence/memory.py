"""Forgetting what the player said of themselves, or what the character itself said."""

import re

from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.inquiry import Inquiry, together
from dramaturg.cam.statements import CLOSE, RELATED, Claim, Statement, compare
from dramaturg.text.questions import asks, polarity
from dramaturg.text.words import topics, words

ABOUT_PLAYER = re.compile(r"\byour?\b", re.I)
ASKS_TO_RECALL = re.compile(
    r"\b(?:remember|recall|remind me|did i (?:say|tell)|i (?:said|told|mentioned))\b"
    r"|\b(?:what|who|where|which|how \w+)(?:'s|’s| is| was| are| were) my\b"
    r"|\b(?:what|who|where|which|how)\b[\w ]{0,20} (?:am|was|did) i\b|\bhow many \w+ do i have\b",
    re.I,
)
ASKS_NAME = re.compile(
    r"\byour name\b(?!['’])|\bwho are you\b|\b(?:shall|should|do) I call you\b", re.I
)
ASKS_OWN_NAME = re.compile(r"\bmy name\b|\bwho (?:am i|i am)\b|\bi(?: am|['’]m) called\b", re.I)
WORDS_OF_RECALL = topics("remember recall remind say said tell told mention earlier know")


def check(exchange: Exchange) -> Inquiry[None]:
    told = exchange.dialogue.disclosures
    stop = exchange.before(told)
    _check_recall(exchange, stop)
    _check_asking_again(exchange, stop)
    about_player = [c for c in exchange.reply.claims if ABOUT_PLAYER.search(c.text)]
    yield from together(_check_claim(exchange, claim, stop) for claim in about_player)


def _introduction(exchange: Exchange) -> tuple[str, Claim] | None:
    """The name that the player last gave, and the line that gave it."""
    given = (
        e for e in reversed(exchange.dialogue.introductions) if e[1].line < exchange.reply.index
    )
    return next(given, None)


def _check_claim(exchange: Exchange, claim: Claim, stop: int) -> Inquiry[None]:
    for told, similarity in exchange.dialogue.disclosures.nearest(claim, 1, CLOSE, stop):
        found = yield from compare(told, claim, similarity, agreement=False)
        note = "The player said otherwise."
        exchange.sheet.fault("forgot", found.contradicts, claim.span, note, told.source)


def _check_recall(exchange: Exchange, stop: int) -> None:
    reply, dialogue, lexicon = exchange.reply, exchange.dialogue, exchange.lexicon
    question = reply.question
    if question is None:
        return
    admits_it = bool(lexicon.forgetting.find(reply.words))
    introduction = _introduction(exchange)
    if ASKS_OWN_NAME.search(question.source):
        answers = [(topics(introduction[0]), introduction[1])] if introduction else []
    elif ASKS_TO_RECALL.search(question.source):
        answers = _answers(question, dialogue.disclosures.nearest(question, 3, RELATED, stop))
    elif admits_it or lexicon.ignorance.find(reply.words):
        said = dialogue.claims.nearest(question, 1, CLOSE + 0.1, exchange.before(dialogue.claims))
        answers = [
            a for a in _answers(question, said) if not lexicon.ignorance.find(words(a[1].text))
        ]
    else:
        return
    agrees = (
        polarity(reply.spoken)
        and not admits_it
        and not re.search(r"\bwh|\bhow", question.source, re.I)
    )
    if answers and not agrees and not any(wanted & reply.topics for wanted, _ in answers):
        note = "Does not recall what was said earlier."
        exchange.sheet.fault(
            "forgot", 1 if admits_it else 0.8, reply.whole, note, answers[0][1].source
        )


def _answers(
    question: Statement, found: list[tuple[Claim, float]]
) -> list[tuple[frozenset[str], Claim]]:
    """Earlier claims on the question's subject, each with the words that the question lacks."""
    subject = question.topics - WORDS_OF_RECALL
    return [
        (claim.topics - question.topics, claim)
        for claim, similarity in found
        if claim.topics - question.topics and (subject & claim.topics or similarity >= CLOSE - 0.1)
    ]


def _check_asking_again(exchange: Exchange, stop: int) -> None:
    reply, introduction = exchange.reply, _introduction(exchange)
    note = "Asks for what the player has already said."
    for span, part in zip(reply.sentences, reply.parts, strict=True):
        if not (asks(span) and ABOUT_PLAYER.search(span.text)):
            continue
        if ASKS_NAME.search(span.text):
            if introduction and not topics(introduction[0]) & reply.topics:
                exchange.sheet.fault("forgot", 1, span, note, introduction[1].source)
            continue
        for told, _ in exchange.dialogue.disclosures.nearest(part, 1, CLOSE + 0.1, stop):
            is_open = not re.search(r"\b(?:why|how|still|else|again)\b", span.text, re.I)
            if (
                is_open
                and part.topics <= told.topics
                and not (told.topics - part.topics) & reply.topics
            ):
                exchange.sheet.fault("forgot", 0.7, span, note, told.source)
