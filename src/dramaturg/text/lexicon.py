"""The phrase lists: ours, with the user's additions and exceptions."""

from collections.abc import Iterable, Sequence

from dramaturg.core.record import Several, Text, Written
from dramaturg.core.resources import resource
from dramaturg.text.phrases import Phrases, spell_out
from dramaturg.text.words import words


class PhraseList(Written):
    stock_phrases: Several[Text] = ()
    assistant_talk: Several[Text] = ()
    vocatives: Several[Text] = ()
    anachronisms: dict[Text, int] = {}  # noqa: RUF012
    allowed: Several[Text] = ()
    """Phrases to take off every list."""


class Lexicon:
    def __init__(self, additions: Sequence[PhraseList] = ()) -> None:
        bundled = resource("text/phrases")
        allowed = [words(phrase) for extra in additions for phrase in _all(extra.allowed)]

        def listed(*names: str) -> Phrases:
            added = [p for name in names for extra in additions for p in getattr(extra, name, ())]
            return permitted(_all([*(p for name in names for p in bundled[name]), *added]))

        def permitted(phrases: Iterable[str]) -> Phrases:
            return Phrases(p for p in phrases if not allowed or words(p) not in allowed)

        self.stock_phrases = listed("stock_phrases")
        self.machine_talk = listed("machine_talk")
        self.model_talk = listed("model_talk")
        self.assistant_talk = listed("assistant_talk")
        self.hedges = listed("hedges")
        # Most replies have nothing from those five lists, which one search then shows.
        self.any_tell = listed(
            "stock_phrases", "machine_talk", "model_talk", "assistant_talk", "hedges"
        )
        self.vocatives = listed("vocatives")
        self.refusal = listed("refusal")
        dated = {p: year for extra in additions for p, year in extra.anachronisms.items()}
        self.known_since = {p: year for pattern, year in dated.items() for p in spell_out(pattern)}
        self.anachronisms = permitted(self.known_since)


def _all(patterns: Iterable[str]) -> list[str]:
    return [phrase for pattern in patterns for phrase in spell_out(pattern)]
