"""What shows only across a cast: overused phrases, and characters who sound alike."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from dramaturg.cam.checks.style.repetition import phrases_of
from dramaturg.cam.checks.style.sameness import Peer, unpacked
from dramaturg.text.phrases import Phrases
from dramaturg.text.utterance import Utterance

SHOWN = 12
# Replies of each character that are compared, and the pairs of characters looked at closely.
VOICE_SAMPLE = 48
CANDIDATE_PAIRS = 60
FEWEST_REPLIES = 6


class Overused(NamedTuple):
    phrase: str
    replies: int
    characters: list[str]


class Alike(NamedTuple):
    first: str
    second: str
    confusion: float
    """1 when their replies are as near each other's as their own; 0 when they never are."""
    lines: tuple[str, str]


def overused(replies: Iterable[tuple[str, str]], authored: Phrases) -> list[Overused]:
    """The phrases found in most replies, given as (character, text)."""
    users: dict[tuple[str, ...], list[int]] = defaultdict(list)
    first_use: dict[tuple[str, ...], tuple[Utterance, int]] = {}
    speakers = []
    for number, (character, text) in enumerate(replies):
        speakers.append(character)
        line = Utterance(text)
        tokens = list(line.words)
        for hit in authored.find(line.words):
            tokens[hit.first : hit.stop] = [""] * (hit.stop - hit.first)
        for first, phrase in phrases_of(tokens):
            if users[phrase][-1:] != [number]:
                users[phrase].append(number)
                first_use.setdefault(phrase, (line, first))
    # Overlapping phrases that the same replies share are one longer phrase.
    runs: dict[tuple[int, ...], list[tuple[str, ...]]] = defaultdict(list)
    for phrase, numbers in users.items():
        if len(numbers) >= 3:
            runs[tuple(numbers)].append(phrase)
    found = []
    for numbers_used, group in sorted(runs.items(), key=lambda entry: -len(entry[0]))[:SHOWN]:
        line, first = first_use[group[0]]
        starts = {first_use[phrase][1] for phrase in group}
        last = next(place for place in sorted(starts) if place >= first and place + 1 not in starts)
        wording = line.span_of_words(first, last + len(group[0])).text
        cast = Counter(speakers[number] for number in numbers_used)
        found.append(Overused(wording, len(numbers_used), [name for name, _ in cast.most_common()]))
    return found


def sound_alike(samples: Mapping[str, Sequence[Peer]]) -> list[Alike]:
    voices = {name: peers for name, peers in samples.items() if len(peers) >= FEWEST_REPLIES}
    if len(voices) < 2:
        return []
    vectors = {n: np.array([unpacked(p.fingerprint)[0] for p in ps]) for n, ps in voices.items()}
    centres = np.array([matrix.mean(axis=0) for matrix in vectors.values()])
    centres /= np.linalg.norm(centres, axis=1, keepdims=True)
    names, nearness = list(voices), centres @ centres.T
    pairs = sorted(combinations(range(len(names)), 2), key=lambda pair: -nearness[pair])
    found = []
    for first, second in ((names[a], names[b]) for a, b in pairs[:CANDIDATE_PAIRS]):
        size = min(len(voices[first]), len(voices[second]))
        both = np.concatenate([vectors[first][:size], vectors[second][:size]])
        similarity = both @ both.T - 2 * np.eye(2 * size)
        crossed = (similarity.argmax(axis=1) >= size) != (np.arange(2 * size) >= size)
        a, b = np.unravel_index(similarity[:size, size:].argmax(), (size, size))
        if crossed.mean() >= 0.35 and similarity[a, size + b] >= 0.6:
            lines = (voices[first][a].text, voices[second][b].text)
            found.append(Alike(first, second, min(1.0, 2 * float(crossed.mean())), lines))
    return sorted(found, key=lambda pair: -pair.confusion)[:SHOWN]
