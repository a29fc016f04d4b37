"""The embedded judge answers short questions by option probabilities, and writes nothing."""

from typing import Any

from dramaturg.cam.judge.case import PROMPTS, Assessment, Case, Opinion
from dramaturg.converse.structured import Answer, ask_for, choice, shape
from dramaturg.core.chat import Caller

YES_OR_NO = choice("yes", "no")
RATING = choice(1, 2, 3, 4, 5)
SURE = 0.9
FIT = {"shows it": "followed", "neutral": "not_shown", "the opposite": "broken"}
USE = {
    "confirms it": "mentioned",
    "says something different": "contradicted",
    "says nothing about it": "untouched",
}


async def assess(case: Case, judge: Caller) -> Assessment:
    form: dict[str, Any] = {}

    def asked(kind: Any, name: str, /, **values: object) -> str:
        question = PROMPTS(name, **values).replace('"', "'")
        form[question] = kind
        return question

    facts = [(fact, asked(choice(*USE), "ask_fact", fact=fact.source)) for fact in case.facts]
    problems = [
        ("secret_revealed", asked(YES_OR_NO, "ask_secret", secret=s), s) for s in case.secrets
    ]
    if case.does_not_know:
        question = asked(YES_OR_NO, "ask_niche", topics=case.does_not_know)
        problems.append(("improbable_knowledge", question, ", ".join(case.does_not_know)))
    due = {key: hint for key, hint in case.hints.items() if case.settled.get(hint) is not False}
    conditions = {
        key: asked(YES_OR_NO, "ask_condition", when=hint.when, line=case.prompt)
        for key, hint in due.items()
        if hint.when and not case.settled.get(hint)
    }
    hints = {k: asked(choice(*FIT), "ask_hint", hint=str(h)) for k, h in due.items() if not h.rules}
    if "coherence" in case.metrics and case.has_spoken:
        problems.append(("self_contradiction", asked(YES_OR_NO, "ask_contradiction"), ""))
    rated = {"coherence": "ask_coherent", "naturalness": "ask_natural"}
    ratings = {
        metric: asked(RATING, name) for metric, name in rated.items() if metric in case.metrics
    }
    answer = (
        await ask_for(judge, shape(form), case.messages, case.sample)
        if form
        else Answer(shape({})(), {})
    )

    def opinion(question: str, verdicts: dict[str, str]) -> Opinion:
        return Opinion(
            {verdicts[option]: chance for option, chance in answer.weighed(question).items()}
        )

    def on_hint(key: str) -> Opinion:
        if key not in due or (
            key in conditions and answer.weighed(conditions[key]).get("yes", 0) < SURE
        ):
            return Opinion({"not_applicable": 1})
        return opinion(hints[key], FIT) if key in hints else Opinion({})

    return Assessment(
        ratings={metric: answer.expected(question) for metric, question in ratings.items()},
        hints={key: on_hint(key) for key in case.hints},
        facts=[(fact, opinion(question, USE)) for fact, question in facts],
        problems=[
            Opinion({kind: answer.weighed(q).get("yes", 0)}, why=why) for kind, q, why in problems
        ],
    )
