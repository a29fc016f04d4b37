"""Replies that mean the same as others, in this conversation and in the character's others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from dramaturg.cam.checks.protocol import CheckSpec, EachDialogue
from dramaturg.cam.dialogue import Dialogue, Exchange
from dramaturg.cam.lines import ReplyLine
from dramaturg.cam.observations import Observation, Signal, ramp
from dramaturg.cam.statements import pooled
from dramaturg.core.inference import Vectors
from dramaturg.text.utterance import LONGEST_QUOTE, Span, opening_of, span_of

# There are few ways to say "Three coppers", so short replies are not compared.
SHORTEST = 6
# The distances at which two replies are not at all, and wholly, alike. Means of many sentences
# lie near each other whatever they say, so beyond a few the distance is stretched.
APART, TOGETHER, FEW_SENTENCES = 0.4, 0.05, 3
SAME_REPLY = 0.9
ALIKE_PROMPT = 0.8
KIND = "canned_reply"


def _meaning(reply: ReplyLine) -> "Vectors | None":
    is_long_enough = reply.length - len(reply.exempt) >= SHORTEST
    return pooled(reply.own_statements) if is_long_enough and reply.own_statements else None


def observe(dialogue: Dialogue) -> Iterator[tuple[Exchange, list[Observation]]]:
    if not dialogue.is_embedded:
        return
    meanings = [(r, vector) for r in dialogue.replies if (vector := _meaning(r)) is not None]
    matrix = np.array([vector for _, vector in meanings])
    places = {reply.index: place for place, (reply, _) in enumerate(meanings)}
    for exchange in dialogue.exchanges:
        if (place := places.get(exchange.reply.index)) and exchange.is_readable:
            similarity = matrix[:place] @ matrix[place]
            nearest = meanings[int(similarity.argmax())][0]
            blending = max(1, len(exchange.reply.statements) / FEW_SENTENCES) ** 0.5
            strength = ramp((1 - float(similarity.max())) * blending, APART, TOGETHER)
            note = "Means much the same as an earlier reply."
            span, earlier = _nearest_passages(exchange.reply, nearest)
            yield exchange, [Signal("similar_reply", strength, span, note, earlier.text)]


def _nearest_passages(reply: ReplyLine, earlier: ReplyLine) -> tuple[Span, Span]:
    """Short replies whole, and of long ones the two sentences that are most alike."""
    if max(len(reply.text), len(earlier.text)) <= LONGEST_QUOTE:
        return reply.whole, earlier.whole
    own, others = (np.array([s.vector for s in line.statements]) for line in (reply, earlier))
    row, column = divmod(int((own @ others.T).argmax()), len(others))
    return opening_of(reply.sentences[row]), opening_of(earlier.sentences[column])


def fingerprint(exchange: Exchange) -> bytes:
    """The vectors of a reply and its prompt, kept for comparing with other conversations."""
    meaning, prompt = _meaning(exchange.reply), exchange.reply.prompt
    if meaning is None:
        return b""
    asked = prompt.vector if prompt and prompt.statements else np.zeros_like(meaning)
    return np.array([meaning, asked], np.float16).tobytes()


def unpacked(fingerprint: bytes) -> Vectors:
    return np.frombuffer(fingerprint, np.float16).reshape(2, -1).astype(np.float32)


class Peer(NamedTuple):
    conversation: str
    text: str
    fingerprint: bytes


class Repertoire:
    """A sample of one character's replies. Its fixed size keeps the comparison linear."""

    SIZE = 512

    def __init__(self, peers: Sequence[Peer]) -> None:
        self._peers = peers
        vectors = np.array([unpacked(peer.fingerprint) for peer in peers])
        self._replies, self._prompts = vectors[:, 0].copy(), vectors[:, 1].copy()

    def sameness(self, conversation: str, fingerprint: bytes) -> tuple[float, list[Peer]]:
        """The share of like conversations that had this reply, and a line from each."""
        reply, prompt = unpacked(fingerprint)
        same = self._others(self._replies @ reply >= SAME_REPLY, conversation)
        if not same:
            return 0, []
        asked = self._others(self._prompts @ prompt >= ALIKE_PROMPT, conversation)
        return round(len(same) / (len(same | asked) + 1), 6), list(same.values())

    def _others(self, chosen: Vectors, conversation: str) -> dict[str, Peer]:
        peers = (self._peers[index] for index in np.flatnonzero(chosen).tolist())
        return {peer.conversation: peer for peer in peers if peer.conversation != conversation}


def canned(text: str, strength: float, peers: list[Peer]) -> Signal:
    note = f"Nearly the same reply is in {len(peers)} more of this character's conversations."
    span, other = (
        opening_of(span_of(t, 0, len(t))) for t in (text, peers[0].text if peers else "")
    )
    return Signal(KIND, strength, span, note, other.text)


CHECK = EachDialogue(CheckSpec("sameness", ("similar_reply", KIND), needs="embedder"), observe)
