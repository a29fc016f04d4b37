"""Whose line a quotation is, in a reply that tells a story."""

from typing import NamedTuple

from dramaturg.cam.checks.broken.speakers import LABELLED, is_a_person, is_rare
from dramaturg.cam.profile import Profile
from dramaturg.text.pieces import NO, PERHAPS, YES
from dramaturg.text.quotations import Marked, deed_before, lead_in, tag_of
from dramaturg.text.utterance import SET_APART
from dramaturg.text.words import ENGLISH, FUNCTION_WORDS, WORD, fold, is_adverb, words

FIRST_PERSON = frozenset(["i", "we", "my"])
THIRD_PERSON = frozenset(["he", "she", "they", "it", "his", "her"])
# "The old smith": who acts is named within so many words.
SUBJECT_WORDS = 3
SHORTEST_NICKNAME = 3


class Story(NamedTuple):
    text: str
    profile: Profile

    def is_own_line(self, quote: Marked) -> float | None:
        """How surely the character speaks it; None if it is only quoted inside speech."""
        text, opening = self.text, lead_in(self.text, quote)
        before, after = text[: quote.start], text[quote.end :]
        if not WORD.search(before + after):
            return YES
        tag, is_led_up_to = tag_of(text, quote), opening[-1:].isalnum()
        runs_on = after[:1] in tuple("?!.,") or after[1:2].islower()
        is_denied = ENGLISH["denials"].intersection(words(opening)[-SUBJECT_WORDS:]) and tag
        if is_denied or (is_led_up_to and not (tag and quote.is_closed)):
            return None
        if not tag:
            return None if runs_on and not quote.is_closed else self._after(quote)
        if self._is_own(tag):
            return YES
        # With nothing to show that it is a story, `He said "No."` may be told of anyone.
        is_story = self.profile.style.is_prose or SET_APART.search(text) or not opening
        return min(self._is_meant(tag, quote), YES if is_story else PERHAPS)

    def is_under_another_name(self, place: int) -> bool:
        """Whether it is in a line of a script that opens with someone else's label."""
        label = LABELLED.match(self.text, self.text.rfind("\n", 0, place) + 1)
        name = WORD.findall(label["name"]) if label and label.end() <= place else []
        return bool(name) and not self._is_own(name) and self._is_another(name)

    def _is_own(self, subject: list[str]) -> bool:
        names = self.profile.style.names - FUNCTION_WORDS
        first, *others = (fold(word).removesuffix("'s") for word in subject)
        is_nickname = len(first) >= SHORTEST_NICKNAME and first not in FUNCTION_WORDS
        return (
            first in FIRST_PERSON
            or not names.isdisjoint([first, *others])
            or (is_nickname and any(name.startswith(first) for name in names))
        )

    def _is_meant(self, tag: list[str], quote: Marked) -> float:
        """Whether a tag that does not name the character stands for it all the same."""
        said = [word for word in map(fold, tag) if not is_adverb(word)] or [fold(tag[0])]
        if said[0] == "you":
            return NO
        if said[0] in ENGLISH["determiners"]:
            return YES if self._is_described(said) else PERHAPS
        if THIRD_PERSON.intersection(said) or not tag[0][0].isupper():
            return self._after(quote)
        is_a_name = all(word[0].isupper() or is_adverb(word) for word in tag)
        if is_a_name and said[0] not in FUNCTION_WORDS and not said[0].endswith("ing"):
            # A narrator or a group has no lines but those of others.
            return PERHAPS if self.profile.style.plays_many else NO
        return PERHAPS if self._is_another(tag) else self._after(quote)

    def _after(self, quote: Marked) -> float:
        """A line is commonly that of whoever has just acted, but not surely."""
        deed = deed_before(self.text, quote)
        return PERHAPS if deed and self._is_another(deed) else YES

    def _is_another(self, clause: list[str]) -> bool:
        subject = [*map(fold, clause[:SUBJECT_WORDS])]
        if self._is_own(clause[:1]) or subject[0] in THIRD_PERSON:
            return False
        if subject[0] in ENGLISH["determiners"]:
            return any(map(is_a_person, subject)) and not self._is_described(subject)
        is_a_verb = subject[0].endswith(("ing", "ly", "ed", "es"))
        is_a_name = clause[0][0].isupper() and not is_a_verb and is_rare(subject[:1])
        return is_a_name or is_a_person(subject[0])

    def _is_described(self, subject: list[str]) -> bool:
        """The character is also "the ogre", if its description opens by calling it one."""
        opening = words(self.profile.character.description.partition(".")[0])
        return bool(set(subject).intersection(opening) - FUNCTION_WORDS)
