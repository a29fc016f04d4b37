"""One message as the checks read it: the player's line, or the character's reply."""

from functools import cached_property

from dramaturg.cam.notes.passages import parts_of
from dramaturg.cam.profile import Profile
from dramaturg.cam.statements import Statement, pooled
from dramaturg.core.conversation import Message
from dramaturg.core.inference import Vectors
from dramaturg.text.language import is_plainly_english
from dramaturg.text.questions import asks
from dramaturg.text.utterance import Span, Utterance, blank
from dramaturg.text.words import content_stems, stem, words


class DialogueLine(Utterance):
    def __init__(self, message: Message, index: int) -> None:
        super().__init__(message.content)
        self.message, self.index = message, index
        # Its speech and its narration, with any markup blanked.
        self.visible = blank(self.text, self.markup, " ")

    @cached_property
    def topics(self) -> frozenset[str]:
        return content_stems(self.words)

    @cached_property
    def statements(self) -> list[Statement]:
        """Its spoken sentences."""
        return [Statement(span.text) for span in self.sentences]

    @cached_property
    def vector(self) -> Vectors:
        return pooled(self.statements)


class PlayerLine(DialogueLine):
    @cached_property
    def stemmed(self) -> str:
        return " ".join(["", *map(stem, words(self.text)), ""])

    @cached_property
    def question(self) -> Statement | None:
        """The last one that it asks."""
        said = zip(reversed(self.sentences), reversed(self.statements), strict=True)
        return next((statement for span, statement in said if asks(span)), None)


class ReplyLine(DialogueLine):
    def __init__(
        self, message: Message, index: int, prompt: PlayerLine | None, profile: Profile
    ) -> None:
        super().__init__(message, index)
        self.prompt = prompt
        self.is_plainly_english = is_plainly_english(self.all_words)
        self.exempt: set[int] = set()
        # The words, with "" for each that the writer authored.
        self.own_words = self.words.copy()
        for first, stop, _ in profile.exempt.find(self.words):
            self.exempt.update(range(first, stop))
            self.own_words[first:stop] = [""] * (stop - first)
        self.profile = profile

    @property
    def question(self) -> Statement | None:
        """What this reply was asked."""
        return self.prompt.question if self.prompt else None

    @cached_property
    def parts(self) -> list[Span]:
        """What the checker holds a note against."""
        return parts_of(self.visible)

    @cached_property
    def own_statements(self) -> list[Statement]:
        def is_authored(tokens: list[str]) -> bool:
            return sum(h.stop - h.first for h in self.profile.exempt.find(tokens)) > len(tokens) / 2

        return [s for s in self.statements if not (self.exempt and is_authored(words(s.text)))]
