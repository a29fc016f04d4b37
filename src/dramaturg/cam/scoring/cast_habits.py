"""What shows only across a cast: characters who sound alike."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from dramaturg.cam.checks.style.sameness import Peer, unpacked

SHOWN = 12
# Replies of each character that are compared, and the pairs of characters looked at closely.
VOICE_SAMPLE = 48
CANDIDATE_PAIRS = 60
FEWEST_REPLIES = 6


class Alike(NamedTuple):
    first: str
    second: str
    confusion: float
    """1 when their replies are as near each other's as their own; 0 when they never are."""
    lines: tuple[str, str]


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
