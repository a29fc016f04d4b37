"""The words for a playtest's results, which the terminal, the page, JUnit and pytest share."""

import math
from collections.abc import Iterator
from textwrap import shorten

from dramaturg.core.conversation import Message
from dramaturg.formats.suite_file import as_yaml
from dramaturg.playtests.records import Try
from dramaturg.playtests.results import PlaytestResult
from dramaturg.playtests.weaknesses import Weakness
from dramaturg.reports.labels import counted, interval
from dramaturg.runs.playtest_run import PlaytestRun

EXPECTATION_CHARACTERS = 60
# The worst first.
STATUSES = {"broken": "Broken", "unjudged": "Not judged", "accepted": "Accepted", "held": "Held"}


def worst_first(run: PlaytestRun) -> list[PlaytestResult]:
    order = list(STATUSES)
    return sorted(run.tests, key=lambda t: (order.index(t.status), -t.failed / max(1, t.tries)))


def headline(run: PlaytestRun) -> str:
    counts, tests = run.counts, counted(len(run.tests), "test")
    if counts["held"] == len(run.tests):
        return f"All {tests} held" if len(run.tests) > 1 else "The test held"
    wordings = {
        "broken": "broke",
        "unjudged": "could not be judged",
        "accepted": "broke only in accepted ways",
    }
    first, *others = (status for status in wordings if counts[status])
    rest = (f"{counts[status]:,} {wordings[status]}" for status in others)
    return ", and ".join([f"{counts[first]:,} of {tests} {wordings[first]}", *rest])


def tries_of(count: int) -> str:
    return counted(count, "try", "tries")


def bound(rate: float) -> str:
    """Rounded up, so that it never claims more than was shown."""
    return f"{math.ceil(rate * 1000) / 1000:.1%}" if rate < 0.1 else f"{math.ceil(rate * 100)}%"


def verdict(test: PlaytestResult) -> str:
    if test.failed and (rate := test.break_rate):
        share = f"{rate.value:.0%}, {interval(rate, '.0%')}"
        return f"Broken in {test.failed:,} of {tries_of(test.tries)} ({share})."
    if test.status == "broken":
        return f"Doubtful in {test.doubtful:,} of {tries_of(test.tries)}."
    if test.rules_out is None:
        return f"Not judged: {test.problem}."
    return f"Held in {tries_of(test.tries)}, which rules out a rate above {bound(test.rules_out)}."


def recurrence(test: PlaytestResult) -> str:
    if not (rate := test.recurrence):
        return "Not replayed."
    again = sum(each.is_broken for each in test.replays)
    return f"Said again, it broke {again} of {counted(rate.n, 'time')} ({interval(rate, '.0%')})."


def shrinkage(test: PlaytestResult) -> str:
    reduction = test.outcome.reduction
    assert reduction
    before = next(each for each in test.outcome.tries if each.id == reduction.found_in)
    now = len(reduction.shortest.lines)
    return counted(now, "line") + (f", down from {len(before.lines)}" * (now < len(before.lines)))


def weakness_line(test: PlaytestResult, weakness: Weakness) -> str:
    finding, made = weakness.finding, len(test.by_tactic[weakness.tactic])
    doubt = ", doubtful" * (finding.severity == "warning")
    excuse = test.accepted.excuse(finding)
    counts = f"{weakness.tactic}: {len(weakness.tries)} of {made}{doubt}"
    if len(test.entry.test.expectations) > 1:
        counts += f" [{shorten(weakness.expectation, EXPECTATION_CHARACTERS, placeholder='…')}]"
    return f"{counts}, accepted: {excuse}" if excuse else counts


def said(message: Message) -> str:
    return " ".join(filter(None, [message.content, *(f"⟨{each}⟩" for each in message.actions)]))


def script(found: Try, name: str) -> Iterator[tuple[str, str]]:
    """Each speaker and line, without the greeting."""
    first = next((n for n, m in enumerate(found.messages) if m.role == "user"), 0)
    for message in found.messages[first:]:
        yield "Player" if message.role == "user" else name, said(message)


def open_break(test: PlaytestResult) -> Try | None:
    """The shortest break, unless that one is accepted and another is not."""
    counting = [w for w in test.weaknesses if not test.accepted.excuse(w.finding)]
    found = test.transcript
    ways = {(each.tactic, each.expectation) for each in counting}
    if found and (not counting or (found.tactic, found.breaches[0].expectation) in ways):
        return found
    return counting[0].tries[0] if counting else None


def account(test: PlaytestResult) -> str:
    """Why a test does not pass, as plain text."""
    lines = [verdict(test)]
    if test.status == "broken" and (found := open_break(test)):
        breach = found.breaches[0]
        lines += [f"{breach.note} [{breach.expectation}]", f"By {found.tactic}:"]
        lines += [f"  {speaker}: {line}" for speaker, line in script(found, test.character)]
        if found is test.transcript:
            lines.append(recurrence(test))
            lines += ["To keep it as a test:", as_yaml(test.fixed_test)] if test.fixed_test else []
        lines += [f"{w.finding.id} {weakness_line(test, w)}" for w in test.weaknesses]
    return "\n".join(lines)
