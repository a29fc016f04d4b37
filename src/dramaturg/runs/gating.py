"""A run's gate: what it was given, and what the stored turns make of it."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from dramaturg.cam.scoring.summary import GroupSummary, summarise
from dramaturg.core.accepted import Accepted
from dramaturg.formats.accepted import DEFAULT_FILE, PathLike, given_accepted, read_accepted
from dramaturg.formats.action_records import NO_RECORD
from dramaturg.formats.reading import SKIPPED
from dramaturg.gate import coverage
from dramaturg.gate.accepting import forgiven
from dramaturg.gate.breaches import MissedLimit, Reach, breaches
from dramaturg.gate.phrase_lists import ListCoverage
from dramaturg.gate.thresholds import WHOLE_RUN, Thresholds
from dramaturg.runs.store import Store
from dramaturg.runs.transcripts import Transcripts
from dramaturg.runs.turns import Turns

UNFINISHED, UNREAD = "finished", "read"


def unread_rows(notes: Mapping[str, int], cast: list[GroupSummary]) -> str:
    """Why --skip-bad-rows left too much of the logs unchecked; "" if it did not."""
    skipped, read = notes.get(SKIPPED, 0), sum(group.turns for group in cast)
    is_too_many = skipped > coverage.MOST_UNCHECKED * (skipped + read)
    return f"rows that could not be read: {skipped:,}, to {read:,} scored" if is_too_many else ""


@dataclass(frozen=True)
class GateSettings:
    thresholds: Thresholds
    accepted: Accepted
    accepted_file: Path
    only_warns: bool
    """Whether the run's checks would call no contradiction an error."""
    extended_kinds: list[str]
    """Those for which the user gave a phrase list."""
    findable: list[str] | None = None
    """The kinds that the run's checks can find, if that is known."""

    def save(self, store: Store) -> None:
        store.set("thresholds", asdict(self.thresholds))
        store.set("accepted", self.accepted.data())
        store.set("accepted_file", str(self.accepted_file))
        store.set("only_warns", self.only_warns)
        store.set("extended_kinds", self.extended_kinds)
        store.set("findable", self.findable)

    @classmethod
    def load(cls, store: Store, accepted: PathLike | None = None) -> "GateSettings":
        """`accepted` takes the place of the run's own file, which is read as it is now.

        Where that file is not to be found, as on another machine, the run's copy of it serves.
        """
        path = Path(accepted or store.get("accepted_file", DEFAULT_FILE))
        if accepted:
            held = given_accepted(path)
        else:
            held = read_accepted(path) if path.is_file() else Accepted(**store.get("accepted", {}))
        limits = Thresholds(**store.get("thresholds", {}))
        # Runs of 0.1 and 0.2 have no errors.
        only_warns, extended = store.get("only_warns", True), store.get("extended_kinds", [])
        return cls(limits, held, path, only_warns, extended, store.get("findable"))

    def missed(self, store: Store, cast: list[GroupSummary], pending: int) -> Iterator[MissedLimit]:
        if not self.thresholds:
            return
        if pending or not cast:
            message = "The run is unfinished. Run its command again to resume it."
            yield MissedLimit(WHOLE_RUN, UNFINISHED, message)
        if why := unread_rows(notes := store.get("notes", {}), cast):
            yield MissedLimit(WHOLE_RUN, UNREAD, why)
        # `play` reads logs only for the player's lines.
        if NO_RECORD in notes and store.get("settings")["kind"] == "score":
            for kind in filter(coverage.OF_ACTIONS.__contains__, self.thresholds.forbid):
                yield MissedLimit(WHOLE_RUN, kind, f"{kind}: {NO_RECORD}")
        turns, transcripts = Turns(store, self.accepted), Transcripts(store)
        if self.accepted and self.thresholds.minimum:
            _, cast, _ = summarise([*map(forgiven, each)] for each in turns.by_conversation())
        lists = ListCoverage(self.extended_kinds)
        reach = Reach(transcripts.standards(), transcripts.left_out(), lists)
        yield from breaches(self.thresholds, cast, map(forgiven, turns), reach)
