"""Notes of one source, which can be searched by meaning once they are embedded."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from dramaturg.cam.notes.note import Note
from dramaturg.core.inference import Embedder, Vectors


class Touch(NamedTuple):
    note: Note
    similarity: float


class Notebook:
    def __init__(self, notes: Iterable[Note], lines: Iterable[int] | None = None) -> None:
        """`lines` gives the message that each note comes from, in order."""
        self.line_of: dict[Note, int] = {}
        notes = list(notes)
        for note, line in zip(notes, [-1] * len(notes) if lines is None else lines, strict=True):
            self.line_of.setdefault(note, line)
        self.notes, self._lines = list(self.line_of), list(self.line_of.values())
        self.vectors: Vectors | None = None

    def __len__(self) -> int:
        return len(self.notes)

    def before(self, line: int) -> int:
        """How many of the notes come before this message."""
        return bisect_left(self._lines, line)

    def nearest(self, queries: Vectors, count: int, stop: int | None = None) -> list[Touch]:
        """The notes before `stop` that are nearest to any of the queries, nearest first."""
        if self.vectors is None or stop == 0 or not len(queries):
            return []
        similarity = (self.vectors[:stop] @ queries.T).max(axis=1)
        best = np.argsort(-similarity, kind="stable")[:count].tolist()
        return [Touch(self.notes[place], float(similarity[place])) for place in best]


def embed_notebooks(notebooks: Iterable[Notebook], searcher: Embedder) -> None:
    """All at once, since one large batch is quicker than many small ones."""
    waiting: Sequence[Notebook] = [book for book in notebooks if book and book.vectors is None]
    if waiting:
        vectors = searcher.embed([note.text for book in waiting for note in book.notes])
        edges = np.cumsum([len(book) for book in waiting])[:-1]
        for book, own in zip(waiting, np.split(vectors, edges), strict=True):
            book.vectors = own.copy()
