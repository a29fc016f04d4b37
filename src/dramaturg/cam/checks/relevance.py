"""Whether a reply takes up the question, and keeps to the storyline."""

import re
from collections.abc import Iterator

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange, Line
from dramaturg.cam.observations import Observation, Signal, ramp
from dramaturg.cam.statements import Statement
from dramaturg.text.questions import is_fragment, is_open, polarity
from dramaturg.text.words import ENGLISH

# Openings that lean on the question, and so answer it in few of its words.
ANSWERING = re.compile(
    r"\W*(?:because|since|not|only|about|maybe|perhaps|probably|just|if|to|from|at|in|on|for"
    r"|by|he|she"
    r"|they|it|that|those|nothing|nobody|none|some|sometimes|always|often|once|mostly|gladly|please"
    r"|i (?:am|do|did|was|have|can|will|would|think|suppose|guess)(?:n['’]t| not| so)?\b[,.])\b",
    re.I,
)
ASKS_AMOUNT = re.compile(
    r"\bhow (?:many|much|old|long|far)\b|\bwhen\b|\b(?:cost|price|time)\b", re.I
)
DENIAL = re.compile(r"\b(?:not\b|never|no (?=\w)|cannot)|n['’]t\b", re.I)
DRIFT_TURNS = 3
ON_THE_STORY = 0.35


def observe(exchange: Exchange) -> Iterator[Observation]:
    if not exchange.is_embedded:
        return
    yield from _check_answer(exchange)
    yield from _check_drift(exchange)


def _closeness(line: Line, others: list[Statement]) -> float:
    return max((float(a.vector @ b.vector) for a in line.statements for b in others), default=0)


def _check_answer(exchange: Exchange) -> Iterator[Observation]:
    reply, prompt, lexicon = exchange.reply, exchange.reply.prompt, exchange.lexicon
    if prompt is None:
        return
    if not reply.text.strip():
        yield Signal("ignored_question", 1, reply.whole, "No answer.", prompt.text)
    if not (prompt.statements and reply.statements):
        return
    has_number = any(word.isdigit() or word in ENGLISH["numbers"] for word in reply.words)
    if has_number and prompt.question and ASKS_AMOUNT.search(prompt.text):
        return
    # Never a finding: a good reply can share nothing with its prompt, though fewer do than bad
    # ones. An echo shares everything and takes up nothing.
    shared = 0 if reply.words == prompt.words else _closeness(reply, prompt.statements)
    yield Signal("unresponsive", ramp(shared, 0.3, 0))
    # What counts as an answer is known only for English.
    if prompt.question is None or not exchange.is_english:
        return
    opening = reply.sentences[0].text
    if any(
        phrases.find(reply.words)
        for phrases in (lexicon.refusal, lexicon.ignorance, lexicon.forgetting)
    ):
        return
    closeness = _closeness(reply, prompt.statements)
    closeness += 0.1 * min(2, len(prompt.topics & reply.topics))
    wants_more, agrees = is_open(prompt.question.text), polarity(opening)
    if agrees and wants_more and not reply.topics:
        closeness = 0
    elif (
        agrees is not None
        or (not wants_more and DENIAL.search(reply.speech))
        or is_fragment(opening)
        or ANSWERING.match(opening)
    ):
        closeness += 0.2
    # "Why?" has too few words of its own to be compared with.
    strength = ramp(closeness, 0.32, 0.02) ** 2 * (1 if prompt.topics else 0.45)
    note = "Does not take up the question."
    yield Signal("ignored_question", strength, reply.whole, note, prompt.question.text)


def _check_drift(exchange: Exchange) -> Iterator[Observation]:
    reply, profile = exchange.reply, exchange.profile
    if len(reply.topics) < 4:
        return
    story = list(profile.storyline)
    recent = exchange.dialogue.replies[max(0, exchange.number - DRIFT_TURNS) : exchange.number]
    around = [part for line in (*recent, reply.prompt) if line for part in line.statements]
    if around or story:
        closeness = _closeness(reply, [*around, *story])
        near = (touch for query in exchange.sought for touch in profile.facts.nearest(query, 1))
        closeness = max([closeness, *(touch.similarity for touch in near)])
        note = "Has nothing to do with the conversation, the scene or the character."
        evidence = story[0].text if story else (reply.prompt or recent[-1]).text
        yield Signal("left_storyline", ramp(closeness, 0.3, 0.05), reply.whole, note, evidence)
    run = exchange.recent(DRIFT_TURNS)
    if story and len(run) == DRIFT_TURNS:
        closeness = max(_closeness(line, story) for line in run)
        note = f"The last {DRIFT_TURNS} replies have not touched the storyline."
        strength = 0.8 * ramp(closeness, ON_THE_STORY, 0.15)
        yield Signal("left_storyline", strength, reply.whole, note, story[0].text)


KINDS = ("ignored_question", "unresponsive", "left_storyline")
CHECK = EachReply(CheckSpec("relevance", KINDS, needs="embedder"), observe)
