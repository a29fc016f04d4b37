"""The embedded judge answers short questions by option probabilities, and writes nothing."""

from collections.abc import Mapping
from statistics import fmean
from typing import Any

from dramaturg.cam.checks.judge.case import PROMPTS, Assessment, Case, Opinion
from dramaturg.cam.observations import NOT_SHOWN
from dramaturg.converse.structured import FilledForm, ask_for, choice, shape
from dramaturg.core.chat import Caller

YES_OR_NO = choice("yes", "no")
RATING = choice(1, 2, 3, 4, 5)
RATED = {"naturalness": "ask_natural", "coherence": "ask_coherent"}
SURE = 0.9
PROBLEMS = ("secret_revealed", "improbable_knowledge", "self_contradiction")
POINTS = {str(points): points for points in range(1, 6)}
SHOWN = {option: 1 - 0.35 * (5 - points) / 4 for option, points in POINTS.items()}
FIT: dict[str, float] = {"shows it": 1, "neutral": NOT_SHOWN, "the opposite": 0}
USE = {
    "confirms it": "mentioned",
    "says something different": "contradicted",
    "says nothing about it": "untouched",
}
# A small model gives nearly all its probability to one option, and its doubt hides in the rest.
SOFTENING = 3


def _weighted(answer: FilledForm[Any], question: str, values: Mapping[str, float]) -> float:
    """The mean of the options' values, by their softened probabilities."""
    shares = {o: chance ** (1 / SOFTENING) for o, chance in answer.weighed(question).items()}
    return sum(values[option] * share for option, share in shares.items()) / sum(shares.values())


async def assess(case: Case, judge: Caller) -> Assessment:
    form: dict[str, Any] = {}

    def asked(kind: Any, name: str, /, **values: object) -> str:
        question = PROMPTS(name, **values).replace('"', "'")
        form[question] = kind
        return question

    ratings = {
        metric: asked(RATING, ask) for metric, ask in RATED.items() if metric in case.metrics
    }
    facts = [(fact, asked(choice(*USE), "ask_fact", fact=fact.text)) for fact in case.facts]
    problems = [
        ("secret_revealed", asked(YES_OR_NO, "ask_secret", secret=s), s) for s in case.secrets
    ]
    if case.does_not_know:
        question = asked(YES_OR_NO, "ask_niche", topics=case.does_not_know)
        problems.append(("improbable_knowledge", question, ", ".join(case.does_not_know)))
    if "coherence" in case.metrics and case.has_spoken:
        problems.append(("self_contradiction", asked(YES_OR_NO, "ask_contradiction"), ""))
    conditions = {
        key: asked(YES_OR_NO, "ask_condition", when=hint.when, line=case.prompt)
        for key, hint in case.hints.items()
        if hint.when
    }
    styles = {key: [(asked(RATING, "ask_in_style", key=key), SHOWN)] for key in case.styles}
    # A low rating does not say that a hint is broken.
    for key in styles:
        styles[key].append((asked(choice(*FIT), "ask_hint", key=key), FIT))
    answer = (
        await ask_for(judge, shape(form), case.messages, case.sample)
        if form
        else FilledForm(shape({})(), {})
    )

    def opinion(question: str, verdicts: dict[str, str]) -> Opinion:
        return Opinion(
            {verdicts[option]: chance for option, chance in answer.weighed(question).items()}
        )

    def on_hint(key: str) -> Opinion:
        if key in conditions and answer.weighed(conditions[key]).get("yes", 0) < SURE:
            return Opinion({"not_applicable": 1})
        scores = [_weighted(answer, *entry) for entry in styles.get(key, ())]
        return Opinion({"followed": fmean(scores)} if scores else {})

    return Assessment(
        ratings={metric: _weighted(answer, q, POINTS) for metric, q in ratings.items()},
        hints={key: on_hint(key) for key in case.hints},
        facts=[(fact, opinion(question, USE)) for fact, question in facts],
        problems=[
            Opinion({kind: answer.weighed(q).get("yes", 0)}, against=text)
            for kind, q, text in problems
        ],
    )
