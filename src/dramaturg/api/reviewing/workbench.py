"""The run under review and the team's files, read again whenever one of them changes."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from dramaturg.core.accepted import Accepted
from dramaturg.core.feedback import Feedback
from dramaturg.core.record import digest
from dramaturg.formats.accepted import edit_accepted, read_accepted
from dramaturg.formats.feedback import feedback_in
from dramaturg.runs import fault_index
from dramaturg.runs.inbox import Inbox
from dramaturg.runs.store import STORE_FILE, reading


@dataclass(frozen=True)
class Files:
    """All that the app may write."""

    accepted: Path
    feedback: Path
    brief: Path
    suite: Path


def file_stamp(path: Path) -> tuple[int, ...]:
    """Changes whenever the file does."""
    try:
        stat = path.stat()
    except OSError:
        return ()
    return stat.st_ino, stat.st_size, stat.st_mtime_ns


class Workbench:
    def __init__(self, folder: Path, files: Files, carried: Accepted) -> None:
        """`carried` is what counts as accepted while there is no accepted file."""
        self.folder, self.files, self._carried = folder, files, carried
        self.accepted = Accepted()
        self.feedback: Feedback = {}
        self._opened = ExitStack()
        self._read: dict[Path, tuple[int, ...]] = {}
        self._open()
        self.catch_up()

    def _open(self) -> None:
        with ExitStack() as opening:
            store = opening.enter_context(reading(self.folder))
            self._edition = file_stamp(self.folder / STORE_FILE)[:1], fault_index.stamp(store)
            self.inbox = Inbox(store, self.accepted, self.confirmed)
            self.close()
            self._opened = opening.pop_all()

    def close(self) -> None:
        self._opened.close()

    def accepted_file(self) -> Path:
        """The file, ready to be edited. A new one starts with what the run carried."""
        path, carried = self.files.accepted, self._carried
        if carried and not path.exists():
            edit_accepted(path, add=carried.accepted, least_confidence=carried.least_confidence)
        return path

    @property
    def confirmed(self) -> set[str]:
        return {name for mark in self.feedback.values() for name in mark.confirmed}

    @property
    def edition(self) -> str:
        """Changes when logs are added to the run."""
        return digest(self._edition)

    @property
    def version(self) -> str:
        """Changes when anything does."""
        return digest([self._edition, list(self._read.values())])

    def catch_up(self) -> None:
        """While logs are being added, the run is shown as it was."""
        file, stamp = file_stamp(self.folder / STORE_FILE)[:1], fault_index.stamp(self.inbox.store)
        if file != self._edition[0] or stamp not in ("", self._edition[1]):
            self._open()
        accepted, feedback = self.files.accepted, self.files.feedback
        now = {path: file_stamp(path) for path in (accepted, feedback)}
        if now == self._read:
            return
        if now[accepted] != self._read.get(accepted):
            self.accepted = read_accepted(accepted) if now[accepted] else self._carried
        if now[feedback] != self._read.get(feedback):
            self.feedback = feedback_in(feedback)
        self.inbox.take_decisions(self.accepted, self.confirmed)
        self._read = now
