"""The rows that a run of CAM exports."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import lru_cache

from dramaturg.converse.actor_prompt import ActorPrompt
from dramaturg.core.chat import Said
from dramaturg.core.feedback import Feedback
from dramaturg.core.results import Turn
from dramaturg.formats.feedback import feedback_on
from dramaturg.gate.breaches import quotation
from dramaturg.gate.coverage import unchecked, unsampled
from dramaturg.gate.phrase_lists import ListCoverage
from dramaturg.gate.thresholds import WHOLE_RUN
from dramaturg.reports.exports import Row, preference
from dramaturg.runs.gating import UNFINISHED, UNREAD, unread_rows
from dramaturg.runs.score_run import ScoreRun
from dramaturg.runs.store import reading
from dramaturg.runs.turns import TURN, Turns

# Candidates whose scores are nearer than this are a tie.
TIE = 0.02


def turn_rows(run: ScoreRun) -> Iterator[Row]:
    return (TURN.dump_python(turn) for turn in run.each_turn())


def preference_rows(run: ScoreRun, feedback: Feedback | None = None) -> Iterator[Row]:
    feedback = feedback_on(run.path) if feedback is None else feedback
    prompt_of = lru_cache(maxsize=64)(ActorPrompt)
    # A pass of its own, so that feedback meant for another run stops the export before it starts.
    marked = (
        {(t.conversation, t.turn): m for _, t, m in run.in_context(feedback) if m}
        if feedback
        else {}
    )
    for (conversation, character, _), turn, _ in run.in_context({}):
        mark, origin = (
            marked.get((turn.conversation, turn.turn)),
            conversation.messages[turn.message].dramaturg,
        )
        pairs = [(mark.correction.strip(), turn.text, "correction")] if mark else []
        # A reply that the writer faulted is never the chosen one.
        if not (mark and mark.faults_the_reply):
            beaten = (
                a
                for a in origin.alternatives
                if a.score is None or a.score < (origin.score or 0) - TIE
            )
            pairs += [
                (turn.text, a.text, "swipe" if a.score is None else "best_of") for a in beaten
            ]
        history = (
            [
                Said(m.role, m.content)
                for m in conversation.messages[: turn.message]
                if m.role != "tool"
            ]
            if pairs
            else []
        )
        has_own_prompt = history and history[0].role == "system"
        place = {"conversation": turn.conversation, "turn": turn.turn, "character": turn.character}
        for chosen, rejected, source in dict.fromkeys(pairs):
            if chosen.strip() and chosen.strip() != rejected.strip():
                prompt = history if has_own_prompt else prompt_of(character).messages(history)
                yield preference(prompt, chosen, rejected, source, place)
    for (talk, number), given in feedback.items():
        if choice := given.choice:
            place = {"conversation": talk, "turn": number, "character": choice.character}
            for rejected in choice.rejected:
                yield preference(choice.prompt, choice.chosen, rejected, choice.source, place)


def test_cases(run: ScoreRun) -> Iterator[Row]:
    """A case for each limit; or, with none, one for each reply, failed by its errors."""
    yield from _limit_cases(run) if run.thresholds else _reply_cases(run)
    for problem in run.excused.findings:
        found = problem.finding
        text = f'Accepted ({found.accepted}): "{found.quote}" {found.note}'
        yield {"character": problem.character, "name": f"{found.kind} {found.id}", "skipped": text}


def _limit_cases(run: ScoreRun) -> Iterator[Row]:
    missed = {(breach.character, breach.check): breach.message for breach in run.breaches}
    for key in ((group.name, check) for group in run.characters for check in run.thresholds.checks):
        yield _case(*key, missed.pop(key, ""))
    yield from (_case(*key, message) for key, message in missed.items())


def _reply_cases(run: ScoreRun) -> Iterator[Row]:
    if run.pending or not run.characters:
        yield _case(WHOLE_RUN, UNFINISHED, "The run is unfinished.")
    if why := unread_rows(run.notes, run.characters):
        yield _case(WHOLE_RUN, UNREAD, why)
    lists = ListCoverage(run.gate.extended_kinds)
    with reading(run.path) as store:
        for turn in Turns(store, run.accepted):
            lists.add(turn)
            yield _reply_case(turn)
    left_out = run.sample.left_out if run.sample else {}
    for group in run.characters:
        if why := unchecked(group, lists) or unsampled("errors", group, left_out):
            yield _case(group.name, "checked", why)


def _reply_case(turn: Turn) -> Row:
    # A run from before there were severities has no confidences, and every fault counts.
    errors = (
        f for f in turn.findings if f.severity == "error" or (f.cost and f.confidence is None)
    )
    quoted = "\n".join(quotation(turn, f).strip() for f in errors if not f.accepted)
    case = _case(turn.character, f"{turn.conversation}, reply {turn.turn}", quoted)
    return case | ({"error": turn.failure} if turn.failure else {})


def _case(character: str, name: str, problem: str) -> Row:
    outcome = "error" if name == UNFINISHED else "failure"
    return {"character": character, "name": name} | ({outcome: problem} if problem else {})


def conversation_rows(run: ScoreRun) -> Iterator[Row]:
    return (asdict(summary) | {"signature": run.signature} for summary in run.each_conversation())


def table_rows(run: ScoreRun) -> Iterator[Row]:
    for turn in run.each_turn():
        faults = [finding for finding in turn.findings if finding.cost]
        yield {
            "conversation": turn.conversation,
            "turn": turn.turn,
            "character": turn.character,
            "prompt": turn.prompt,
            "text": turn.text,
            **turn.scores,
            "faults": "; ".join(dict.fromkeys(fault.kind for fault in faults)),
            "errors": "; ".join(dict.fromkeys(f.kind for f in faults if f.severity == "error")),
            "findings": "\n".join(
                f"{f.kind}: “{f.quote}” {f.note} {f.evidence}".strip() for f in faults
            ),
            "accepted": "; ".join(dict.fromkeys(f.kind for f in faults if f.accepted)),
        }
