"""The rows that an arena run or a leaderboard exports."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from dramaturg.converse.actor_prompt import ActorPrompt
from dramaturg.core.character import Character
from dramaturg.core.chat import Said
from dramaturg.duel.leaderboard import Leaderboard
from dramaturg.duel.records import Bout, Round, other
from dramaturg.reports.exports import Row, preference
from dramaturg.runs.arena_run import ArenaRun
from dramaturg.runs.store import reading


def turn_rows(run: ArenaRun) -> Iterator[Row]:
    for bout in run.bouts:
        for number, turn in enumerate(bout.rounds, 1):
            yield _place(bout, number) | {"score": turn.score} | asdict(turn)


def table_rows(run: ArenaRun) -> Iterator[Row]:
    for bout in run.bouts:
        for number, turn in enumerate(bout.rounds, 1):
            texts = {side: reply.text for side, reply in turn.replies.items()}
            reasons = "\n".join(verdict.reason for verdict in turn.verdicts)
            yield _place(bout, number) | {
                "player": turn.line,
                **texts,
                "score": turn.score,
                "reasons": reasons,
            }


def _place(bout: Bout, number: int) -> Row:
    return {
        "conversation": bout.id,
        "turn": number,
        "character": bout.character,
        "setting": bout.setting,
    }


def _with_prompts(run: ArenaRun) -> Iterator[tuple[Row, Round, tuple[Said, ...]]]:
    """Each turn with the messages that led to it, along the replies that were kept."""
    with reading(run.path) as store:
        cast = store.get("cast")
    for bout in run.bouts:
        prompt = ActorPrompt(Character.model_validate(cast[bout.id]))
        history = [Said("assistant", bout.greeting)] if bout.greeting else []
        for number, turn in enumerate(bout.rounds, 1):
            history.append(Said("user", turn.line))
            yield _place(bout, number), turn, prompt.messages(history)
            history.append(Said("assistant", turn.replies[turn.kept].text))


def preference_rows(run: ArenaRun) -> Iterator[Row]:
    for place, turn, prompt in _with_prompts(run):
        # With separate histories, only the first replies answer the same prompt.
        shares_prompt = run.signature["history"] == "shared" or place["turn"] == 1
        chosen, rejected = (turn.replies[side].text for side in (turn.kept, other(turn.kept)))
        if shares_prompt and turn.score != 0.5 and chosen != rejected:
            yield preference(prompt, chosen, rejected, "arena", place)


def result_rows(run: ArenaRun) -> Iterator[Row]:
    """RPBench-Auto's result rows, one for each verdict that is not a tie."""
    for place, turn, prompt in _with_prompts(run):
        for verdict in (v for v in turn.verdicts if v.winner != "tie"):
            sides = {"model_a": verdict.first, "model_b": other(verdict.first)}
            winner = "model_a" if verdict.winner == verdict.first else "model_b"
            answer = {
                "winner": winner,
                "next_round_user_speaks": verdict.next_line,
                "decision_reason": verdict.reason,
            }
            shown = {slot: turn.replies[side].text for slot, side in sides.items()}
            yield place | {
                "candidate_messages": [said._asdict() for said in prompt],
                "assignment": {slot: run.names[side] for slot, side in sides.items()},
                "judger_messages": [
                    {"role": "user", "content": json.dumps(shown, ensure_ascii=False)}
                ],
                "judger_response": json.dumps(answer, ensure_ascii=False),
            }


def rpbench_rows(board: Leaderboard) -> Iterator[Row]:
    """As in RPBench, a baseline that every model met is set to one half."""
    for model in board.models:
        rates = (*map(model.by_setting.get, ("character", "scene")), model.win_rate)
        values = (rate and (0.5 if model.name == board.baseline else rate.value) for rate in rates)
        names = {"model": model.name, "beautiful_name": board.titles.get(model.name, model.name)}
        yield names | dict(
            zip(("win_rate_character", "win_rate_scene", "win_rate_avg"), values, strict=True)
        )


def rpbench_display_rows(board: Leaderboard) -> Iterator[dict[str, Any]]:
    for rank, row in enumerate(
        sorted(rpbench_rows(board), key=lambda row: -row["win_rate_avg"]), 1
    ):
        rates = ("" if rate is None else f"{rate:.2%}" for rate in [*row.values()][2:])
        yield {"Rank": rank, "Model": row["beautiful_name"]} | dict(
            zip(("Character", "Scene", "Avg. Win Rate"), rates, strict=True)
        )
