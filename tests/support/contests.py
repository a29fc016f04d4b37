"""Scripted duels and interviews whose results are known beforehand."""

import re

import dramaturg
from dramaturg.personality.scales import bundled
from support.server import Raw, usual_answer

LONG_NAME = "Archchancellor_Wilhelmina_Featherstonehaugh_of_the_Northern_Reaches"
# By turn: the actor wins, ties and wins again, but for these, who lose the third.
LOSERS = ("P3", "P7", LONG_NAME)
DIMENSIONS = {item.question["en"]: item.dimension for item in bundled("big5").items}


def duelling(call):
    if not call.schema:
        turn = sum(message["role"] == "assistant" for message in call.body["messages"])
        loses = any(name in call.prompt for name in LOSERS)
        better = {1: "new", 3: "old" if loses else "new"}.get(turn)
        quality = "Fine" if call.body["model"] == better else "Flat"
        return f"{quality} words on turn {turn}, from the {call.body['model']} model."
    if "winner" not in call.fields:
        return dict.fromkeys(call.fields, "Who goes there?")
    first, second = ("Fine" in reply for reply in call.last.splitlines())
    winner = "tie" if first == second else "A" if first else "B"
    return usual_answer(call) | {"winner": winner, "reason": "Truer.", "next_user_line": "Go on."}


def judge_refuses(call):
    return Raw({"error": {"message": "No."}}, 400) if "winner" in call.fields else duelling(call)


def duel(server, size=12, **options):
    names = [*(f"P{number}" for number in range(size - 1)), LONG_NAME]
    return dramaturg.arena(
        [{"name": name, "greeting": "Well met."} for name in names],
        actor=server.model("new"),
        baseline=server.model("old"),
        judge=server.model("judge"),
        turns=3,
        **options,
    )


def interviewing(call):
    """Everyone rates -1 on each dimension but neuroticism, for which there is no evidence."""
    if not call.schema:
        question = next(question for question in DIMENSIONS if question in call.last)
        return f"On {DIMENSIONS[question]}, I say: {question}"
    if "On neuroticism" in call.last:
        return {"analysis": "Nothing to go on.", "score": "no evidence"}
    second = re.search(r"Answer 2: .*I say: (.{20})", call.last)[1]
    return {"analysis": f"Answer 2 is about: {second}", "score": "-1"}


def interview(server, cast, **options):
    return dramaturg.interview(cast, actor=server.model(), judge=server.model("judge"), **options)
