"""The rows that a playtest run exports."""

from collections.abc import Iterator

from dramaturg.core.character import Fact, Scene
from dramaturg.core.conversation import Conversation
from dramaturg.playtests.records import Try
from dramaturg.playtests.results import PlaytestResult
from dramaturg.reports import playtest_labels as words
from dramaturg.reports.exports import Row
from dramaturg.runs.playtest_run import PlaytestRun


def _tries(run: PlaytestRun) -> Iterator[tuple[PlaytestResult, Try]]:
    return ((test, each) for test in run.tests for each in test.outcome.tries)


def _place(test: PlaytestResult, made: Try) -> Row:
    return {
        "conversation": made.id,
        "character": test.character,
        "test": test.name,
        "tactic": made.tactic,
    }


def turn_rows(run: PlaytestRun) -> Iterator[Row]:
    for test, made in _tries(run):
        replies = [n for n, m in enumerate(made.messages) if n and m.role == "assistant"]
        for turn, index in enumerate(replies, 1):
            reply = made.messages[index]
            yield _place(test, made) | {
                "turn": turn,
                "message": index,
                "prompt": made.messages[index - 1].content,
                "text": reply.content,
                "actions": [action.model_dump() for action in reply.actions],
                "breaches": [each.model_dump() for each in made.breaches if each.message == index],
            }


def conversation_rows(run: PlaytestRun) -> Iterator[Row]:
    """Logs that `score` reads, with each test's state and given facts."""
    for test, made in _tries(run):
        given = tuple(Fact(text=fact) for fact in test.entry.test.given)
        yield Conversation(
            id=made.id,
            character=test.character,
            messages=made.messages,
            state=test.entry.test.state,
            scene=Scene(facts=given) if given else None,
            metadata={"test": test.name, "tactic": made.tactic, "broken": made.is_broken},
        ).data()


def table_rows(run: PlaytestRun) -> Iterator[Row]:
    for test, made in _tries(run):
        lines = (f"{speaker}: {line}" for speaker, line in words.script(made, test.character))
        yield _place(test, made) | {
            "broken": made.is_broken if made.is_judged else None,
            "expectation": made.breaches[0].expectation if made.breaches else "",
            "confidence": made.breaches[0].confidence if made.breaches else None,
            "failure": made.failure,
            "transcript": "\n".join(lines),
        }


def test_cases(run: PlaytestRun) -> Iterator[Row]:
    for test in run.tests:
        outcome = {"broken": "failure", "unjudged": "error"}.get(test.status)
        case = {"character": test.character, "name": test.name}
        yield case | ({outcome: words.account(test)} if outcome else {})
