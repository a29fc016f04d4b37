"""Whether a reply keeps to the conversation and the storyline."""

from collections.abc import Iterator

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.lines import DialogueLine
from dramaturg.cam.observations import Observation, Signal, ramp
from dramaturg.cam.statements import Statement

DRIFT_TURNS = 3
ON_THE_STORY = 0.35


def _closeness(line: DialogueLine, others: list[Statement]) -> float:
    return max((float(a.vector @ b.vector) for a in line.statements for b in others), default=0)


def observe(exchange: Exchange) -> Iterator[Observation]:
    reply, profile = exchange.reply, exchange.profile
    if not exchange.is_embedded or len(reply.topics) < 4:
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


CHECK = EachReply(CheckSpec("storyline", ("left_storyline",), needs="embedder"), observe)
