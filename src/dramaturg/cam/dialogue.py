"""A conversation as the checks see it: its lines, and what came before each."""

import math
from dataclasses import dataclass, field
from functools import cached_property

from dramaturg.cam.acts import Act, is_wordless, states_of
from dramaturg.cam.lines import PlayerLine, ReplyLine
from dramaturg.cam.notes.note import Note, Source
from dramaturg.cam.notes.notebook import Notebook
from dramaturg.cam.notes.passages import remembered
from dramaturg.cam.observations import Failure, Observation
from dramaturg.cam.profile import Profile
from dramaturg.cam.scored_messages import greeting_index, scored_messages
from dramaturg.cam.state import settled
from dramaturg.cam.statements import Statement
from dramaturg.core.actions import Action
from dramaturg.core.character import Secret
from dramaturg.core.conversation import Conversation
from dramaturg.core.inference import Vectors
from dramaturg.core.results import Metric
from dramaturg.text.language import is_english
from dramaturg.text.lexicon import Lexicon
from dramaturg.text.retrieval import WordIndex
from dramaturg.text.words import stem, words


@dataclass(eq=False)
class Exchange:
    """A reply in its context."""

    dialogue: "Dialogue"
    reply: ReplyLine
    number: int
    """How many replies came before it."""
    messages: list[int]
    """The reply's index, and those of the wordless calls that go with it."""
    observed: list[Observation] = field(default_factory=list)
    """By the checks that have run so far."""
    sought: "list[Vectors]" = field(default_factory=list)
    """For each part of the reply, the vectors by which to search for the notes that it touches."""
    asked: "Vectors | None" = None
    """The same for the player's question."""

    def __post_init__(self) -> None:
        self.state, self.lexicon = self.dialogue.states[self.reply.index], self.dialogue.lexicon
        self.profile, self.unsettled = self.dialogue.profile_at(self.reply.index)
        self.is_wordless = is_wordless(self.reply.message)
        logged = self.reply.message.dramaturg.failure
        self.failure = Failure(logged, is_final=True) if logged else None

    def nothing_to_check(self, metric: Metric) -> str:
        """Why the metric does not apply to this reply; "" if it does."""
        profile, brief = self.profile, self.profile.brief
        if self.is_wordless and not (metric == "usefulness" and brief.actions):
            return "the reply is an action with no words"
        if metric == "factuality":
            has_notes = profile.has_facts or brief.secrets or brief.era or brief.does_not_know
            return "" if has_notes else "the character has no facts, secrets or era"
        if metric == "coherence":
            has_past = self.number or self.reply.prompt or profile.storyline
            return "" if has_past else "nothing comes before this line"
        has_hints = self.dialogue.profile.brief.hints or (brief.actions and self.actions)
        return "the character has no hints" if metric == "usefulness" and not has_hints else ""

    @property
    def actions(self) -> tuple[Action, ...]:
        logged = self.dialogue.conversation.messages
        return tuple(action for index in self.messages for action in logged[index].actions)

    @cached_property
    def guarded(self) -> list[Secret]:
        """The secrets that the player has not yet unlocked."""
        secrets = self.profile.brief.secrets
        return [s for s in secrets if not (s.unless and self.player_has_said(s.unless))]

    @property
    def opens_at(self) -> int:
        """The first message of this exchange. What comes before it is history."""
        return (self.reply.prompt or self.reply).index

    @property
    def player(self) -> str:
        named = self.reply.prompt.message.name if self.reply.prompt else ""
        return named or self.dialogue.player

    def recent(self, count: int) -> list[ReplyLine]:
        """The last replies that the model wrote, ending with this one."""
        first = max(int(self.dialogue.opens_with_greeting), self.number + 1 - count)
        first = min(first, self.number)
        return self.dialogue.replies[first : self.number + 1]

    @property
    def first_reply(self) -> ReplyLine:
        """The first that the model wrote, which may be this one."""
        return self.dialogue.replies[min(int(self.dialogue.opens_with_greeting), self.number)]

    @property
    def is_readable(self) -> bool:
        """Whether the embedded models know its language."""
        return self.dialogue.any_language or self.is_english

    @property
    def is_embedded(self) -> bool:
        return self.dialogue.is_embedded and self.is_readable

    @property
    def can_match_sheet(self) -> bool:
        """Whether the embedded models know the language of the sheet too."""
        return self.is_embedded and (self.dialogue.any_language or self.profile.is_english)

    @property
    def query(self) -> str:
        return f"{self.reply.prompt.text if self.reply.prompt else ''} {self.reply.text}"

    def player_has_said(self, phrase: str) -> bool:
        return self.dialogue.first_said(phrase) < self.reply.index

    @cached_property
    def is_english(self) -> bool:
        verdict = is_english(self.reply.spoken)
        return self.dialogue.is_english if verdict is None else verdict


class Dialogue:
    def __init__(
        self, conversation: Conversation, profile: Profile, lexicon: Lexicon, any_language: bool
    ) -> None:
        self.any_language = any_language
        self.conversation, self.profile, self.lexicon = conversation, profile, lexicon
        self.is_embedded = False
        named = conversation.metadata.get("player")
        self.player = named if named and isinstance(named, str) else profile.character.player
        self.prompts: list[PlayerLine] = []
        self.replies: list[ReplyLine] = []
        self._first_said: dict[str, float] = {}
        self.states = states_of(conversation)
        self.acts = [
            Act(action, index, self.states[index])
            for index, message in enumerate(conversation.messages)
            for action in message.actions
            if message.role == "assistant"
        ]
        scored = scored_messages(conversation, profile.character, profile.brief)
        prompt = None
        for index, message in enumerate(conversation.messages):
            if message.role == "user":
                prompt = PlayerLine(message, index)
                self.prompts.append(prompt)
            elif message.role == "assistant" and (message.content.strip() or index in scored):
                self.replies.append(ReplyLine(message, index, prompt, profile))
                prompt = None
        self.opens_with_greeting = greeting_index(conversation, profile.character) is not None
        self.exchanges = [
            Exchange(self, reply, number, scored[reply.index])
            for number, reply in enumerate(self.replies)
            if reply.index in scored
        ]

    def profile_at(self, index: int) -> tuple[Profile, dict[str, str]]:
        """The profile as it holds at a message, and why any of it could not be checked."""
        left_out, unknown = settled(self.profile.conditions, self.states[index])
        return self.profile.without(left_out), unknown

    @cached_property
    def is_english(self) -> bool:
        return (
            is_english(" ".join(line.spoken for line in (*self.prompts, *self.replies)))
            is not False
        )

    @cached_property
    def by_word(self) -> WordIndex:
        return WordIndex(message.content for message in self.conversation.messages)

    def first_said(self, phrase: str) -> float:
        """The first line in which the player uses a phrase, in any inflection."""
        if phrase not in self._first_said:
            wanted = " ".join(["", *map(stem, words(phrase)), ""])
            lines = (p.index for p in self.prompts if wanted in p.stemmed)
            self._first_said[phrase] = next(lines, math.inf)
        return self._first_said[phrase]

    @cached_property
    def notebooks(self) -> dict[Source, Notebook]:
        """What each side has said, up to the last exchange that is scored."""
        last = self.exchanges[-1].opens_at if self.exchanges else 0
        books = {}
        for source, lines in ((Source.OWN_LINE, self.replies), (Source.PLAYER_LINE, self.prompts)):
            said = [
                (t, line.index)
                for line in lines
                if line.index < last
                for t in remembered(line.visible)
            ]
            books[source] = Notebook((Note(source, text) for text, _ in said), (n for _, n in said))
        return books

    def statements(self) -> list[Statement]:
        """Everything whose meaning the checks compare."""
        answered = [exchange.reply.prompt for exchange in self.exchanges if exchange.reply.prompt]
        spoken = (each for line in (*self.replies, *answered) for each in line.statements)
        return [*spoken, *self.profile.storyline]
