"""Votes, from a table or from RPBench-Auto's result files."""

import re
from collections.abc import Iterable, Iterator

from dramaturg.core.record import digest, field_name
from dramaturg.core.votes import Vote
from dramaturg.formats.cast import spelling
from dramaturg.formats.columns import Layout
from dramaturg.formats.items import BadRow, Notice
from dramaturg.formats.names import Spellings
from dramaturg.formats.records import Fields, as_fields, attempt, first_item
from dramaturg.formats.source import SourceFile
from dramaturg.formats.tables import Table

HEADINGS = {
    "model_a": (), "model_b": (), "winner": ("vote", "result"), "setting": (), "judge": (),
    "conversation": ("conversationid", "session", "questionid"),
}  # fmt: skip
SCORES = {
    "model_a": 1.0,
    "a": 1.0,
    "model_b": 0.0,
    "b": 0.0,
    "tie": 0.5,
    "draw": 0.5,
    "tie_(bothbad)": 0.5,
    "both_bad": 0.5,
}
WINNER = re.compile(r"""["']winner["']\s*:\s*["'](model_[ab])["']""")


def read_votes(source: SourceFile) -> Iterator[Vote | BadRow | Notice]:
    table = Table(source, Layout(HEADINGS, {"model_a", "model_b", "winner"}.issubset))
    if source.has_records and "judger_response" in source.first:
        for line, record in source.records():
            yield from attempt(source.place(line), _rpbench_vote, record, source)
    elif table.exists():
        for place, cells, problem, sheet in table.rows():
            yield from (
                [BadRow(place, problem)]
                if problem
                else attempt(place, _table_vote, cells, place, source.label + sheet)
            )
        yield from table.left_out()
    elif source.in_folder:
        yield Notice(f"{source.label} was skipped: it holds no votes", 0)
    else:
        raise source.error("holds no votes; a table needs the columns model_a, model_b and winner")


def spelt_alike(votes: Iterable[Vote], spelt: Spellings) -> Iterator[Vote]:
    """The votes, with one spelling for each model and judge."""
    for vote in votes:
        yield vote._replace(
            first=spelt(vote.first),
            second=spelt(vote.second),
            judge=spelt(vote.judge),
            baseline=spelt(vote.baseline),
        )


def _table_vote(cells: Fields, place: str, table: str) -> Iterator[Vote]:
    first, second, winner = (cells.get(name, "") for name in ("model_a", "model_b", "winner"))
    if not (first and second):
        raise ValueError("model_a or model_b is empty")
    # In a table whose models are themselves called A and B, the names come first.
    score = {spelling(second): 0.0, spelling(first): 1.0}.get(
        spelling(winner), SCORES.get(field_name(winner))
    )
    if score is None:
        raise ValueError(
            f"winner should be model_a, model_b, tie or a model's name, not '{winner:.40}'"
        )
    cluster = f"{table}/{cells['conversation']}" if cells.get("conversation") else place
    yield Vote(
        first,
        second,
        score,
        cluster,
        cells.get("setting", "").lower(),
        cells.get("judge") or "voters",
    )


def _rpbench_vote(record: Fields, source: SourceFile) -> Iterator[Vote | Notice]:
    """Its rows carry no id. The system prompt stands for one."""
    assignment, verdicts = (
        as_fields(record)["assignment"],
        WINNER.findall(str(record["judger_response"])),
    )
    if not verdicts:
        yield Notice("RPBench verdicts name no winner, and are left out")
        return
    prompt = str(first_item(record["candidate_messages"]).get("content"))
    setting = source.path.resolve().parent.name
    if setting not in ("character", "scene"):
        setting = "scene" if "is_chat_finished" in prompt else "character"
    baseline = source.path.name.removesuffix(".jsonl").partition("_vs_")[2]
    names = (str(assignment["model_a"]), str(assignment["model_b"]))
    yield Vote(
        *names, SCORES[verdicts[-1]], digest(prompt), setting, "RPBench's judge", 1, baseline
    )
