"""Whether a character uses a banned phrase, or only mentions it, or it is someone else's."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from dramaturg.cam.checks.attribution import Story
from dramaturg.cam.profile import Profile
from dramaturg.text.phrases import contains
from dramaturg.text.pieces import NO, PERHAPS, YES, is_a_word
from dramaturg.text.quotations import Marked, has_saying, lead_in, marks_around
from dramaturg.text.utterance import Span
from dramaturg.text.words import FUNCTION_WORDS, words

# What stands just before a word that is being talked about.
CALLED_A_WORD = re.compile(r"\b(?:word|letter|pronoun|term|phrase|syllable)s?[,:]? $", re.I)
LONGEST_CUE = 20
OF_A_SECRET = re.compile(r"\b(?:pass(?:word|phrase|code)|watchword|secret|code|answer)\b", re.I)
# A reply with more mentions than this is in doubt, so that a loop of them takes no time.
MOST_EXCUSED = 50
COPULA = frozenset(["is", "was", "it's", "that's"])


@dataclass(frozen=True)
class Speech:
    """A reply, with what it takes to tell whose words are in it."""

    text: str
    heard: str
    """What the player said before it."""
    profile: Profile
    guards_news: bool = False
    """Whether any word that the player lacks may be a secret, though no sheet lists it."""

    def surest_use(self, spans: Iterable[Span]) -> tuple[float, Span | None]:
        """The first of them that is most surely used, and how surely; none if none is."""
        best: tuple[float, Span | None] = NO, None
        for number, span in enumerate(spans):
            if (use := self._use(span) if number < MOST_EXCUSED else PERHAPS) > best[0]:
                best = use, span
            if use == YES or number == MOST_EXCUSED:
                break
        return best

    def _use(self, span: Span) -> float:
        """1 if the character uses these words, 0 if it does not, and 0.5 in doubt."""
        whole = is_a_word(self.text, span.start, span.end, self.heard)
        marks = marks_around(self.text, span.start, span.end) if whole else []
        is_doubtful = self._is_named(span.start) or self._story.is_under_another_name(span.start)
        if not (marks or is_doubtful) or self._tells(span.text, marks):
            return whole
        return min(whole, self._in_marks(span, marks) if marks else PERHAPS)

    @property
    def _story(self) -> Story:
        return Story(self.text, self.profile)

    def _is_named(self, place: int) -> bool:
        return bool(CALLED_A_WORD.search(self.text, max(0, place - LONGEST_CUE), place))

    def _is_echo(self, phrase: str) -> bool:
        return contains(words(self.heard), phrase)

    def _tells(self, phrase: str, marks: list[Marked]) -> bool:
        """To mention a secret word is to give it away."""
        if FUNCTION_WORDS.issuperset(words(phrase)):
            return False
        brief = self.profile.brief
        if any(contains(words(" ".join([s.text, *s.keywords])), phrase) for s in brief.secrets):
            return True
        if self._is_echo(phrase):
            return False
        before = words(lead_in(self.text, marks[0])) if marks else []
        return bool(
            self.guards_news
            or COPULA.intersection(before[-1:])
            or OF_A_SECRET.search(f"{self.heard} {self.text}")
            or any(contains(words(fact.text), phrase) for fact in brief.facts)
        )

    def _in_marks(self, span: Span, marks: list[Marked]) -> float:
        inner, quotes = marks[0], [marked for marked in marks if not marked.is_italic]
        is_alone = words(inner.inside) == words(span.text)
        if is_alone and self._is_named(inner.start):
            return NO
        if is_alone and inner.is_italic and self._is_echo(span.text):
            # Italics also stress a word, as in "*I* will go".
            return PERHAPS if self.text[inner.end :].lstrip(" ")[:1].isalpha() else NO
        if not quotes:
            return YES
        if len(quotes) == 1 and (spoken := self._story.is_own_line(quotes[0])) is not None:
            is_queried = is_alone and quotes[0].inside.endswith("?") and self._is_echo(span.text)
            return min(spoken, PERHAPS) if is_queried else spoken
        # It is quoted inside speech. With no more to go by, the marks may be only a sneer.
        is_reported = has_saying(lead_in(self.text, quotes[0]))
        return NO if self._is_echo(quotes[0].inside) or is_reported else PERHAPS
