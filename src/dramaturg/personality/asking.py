"""Puts each question to a character in a fresh context."""

import re
from dataclasses import dataclass

from dramaturg.converse.actor import Actor
from dramaturg.converse.prompts import Prompts
from dramaturg.core.character import Character
from dramaturg.core.chat import CallFailure, Said
from dramaturg.core.concurrency import gather
from dramaturg.core.interview import Answer, Sitting
from dramaturg.core.scale import Item, Scale
from dramaturg.text.introductions import is_artificial
from dramaturg.text.lexicon import Lexicon
from dramaturg.text.words import is_unspaced, length_in_words, words

PROMPTS = Prompts("dramaturg.personality")
SELF_REPORTS = ("self-report", "self-report-reasoned")
REFUSAL = re.compile(
    r"\b(?:rather not|prefer not to|won't|will not|can't|cannot|refuse to|decline to|not going to) "
    r"(?:say|answer|discuss|comment|respond|talk about)(?: (?:that|this|it|on that"
    r"|to that)(?: question)?)?\s*(?:[.!,]|$)"
    r"|\bno comment\b|\bnone of your business\b|无可奉告|(?:不想|拒绝|无法)回答",
    re.I,
)
# A longer reply that opens by refusing nearly always goes on to answer.
LONGEST_REFUSAL = 20


def language_of(character: Character) -> str:
    tokens = words(character.description or character.name)
    return "zh" if 2 * sum(map(is_unspaced, tokens)) > len(tokens) else "en"


def in_language(texts: dict[str, str], language: str) -> str:
    return texts.get(language) or next(iter(texts.values()), "")


def fault_in(text: str, lexicon: Lexicon, may_be_an_ai: bool) -> str:
    tokens = words(text)
    if not tokens or (
        length_in_words(tokens) <= LONGEST_REFUSAL and REFUSAL.search(text.replace("’", "'"))
    ):
        return "refused"
    lists = (lexicon.machine_talk, lexicon.model_talk, lexicon.assistant_talk)
    breaks = not may_be_an_ai and any(phrases.find(tokens) for phrases in lists)
    return "broke character" if breaks else ""


@dataclass(frozen=True)
class Interviewer:
    actor: Actor
    scale: Scale
    method: str
    repeats: int
    lexicon: Lexicon

    async def interview(self, character: Character, sitting: Sitting, language: str) -> None:
        direction = (
            ""
            if sitting.is_base_model
            else PROMPTS("direction", interviewer=character.interviewer, language=language)
        )
        may_be_an_ai = sitting.is_base_model or is_artificial(
            [character.description, *(fact.text for fact in character.facts)], character.name
        )

        async def ask(item: Item, repeat: int) -> Answer:
            question = self._question(item, language)
            part = self.actor.playing(character, f"{sitting.name}/{item.id}/{repeat}")
            try:
                text = (await part.reply([Said("user", question)], 0, direction, tools=())).text
            except CallFailure as failure:
                if failure.kind != "refused":
                    sitting.failures.append(f"actor {failure}")
                    sitting.is_final &= failure.is_final
                return Answer(item, repeat, question, "", failure.kind.replace("_", " "))
            return Answer(item, repeat, question, text, fault_in(text, self.lexicon, may_be_an_ai))

        sitting.answers = await gather(
            ask(item, n) for n in range(self.repeats) for item in self.scale.items
        )

    def _question(self, item: Item, language: str) -> str:
        statement = in_language(item.statement, language)
        if self.method in SELF_REPORTS:
            reasons = self.method == SELF_REPORTS[1]
            return PROMPTS(
                "self_report",
                statement=statement,
                options=self.scale.options,
                reasons=reasons,
                language=language,
            )
        return in_language(item.question, language) or PROMPTS(
            "open_question", statement=statement, language=language
        )
