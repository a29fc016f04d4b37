"""A brief made ready for checking: its notes, and its phrases indexed."""

from functools import cached_property, lru_cache

from dramaturg.cam.brief import drawn_era
from dramaturg.cam.house_style import HouseStyle
from dramaturg.cam.notes.note import Note, Source
from dramaturg.cam.notes.notebook import Notebook
from dramaturg.cam.notes.sheet import statements_of
from dramaturg.cam.state import conditions_of, without
from dramaturg.cam.statements import Statement
from dramaturg.core.character import Brief, Character, Scene
from dramaturg.core.era import year_of
from dramaturg.core.results import Severity
from dramaturg.text.introductions import is_artificial
from dramaturg.text.language import is_english
from dramaturg.text.phrases import Phrases
from dramaturg.text.retrieval import WordIndex
from dramaturg.text.utterance import Utterance, sentences
from dramaturg.text.words import content_stems, topics, words

VARIANTS_KEPT = 64


class Profile:
    def __init__(self, character: Character, brief: Brief, scene: Scene | None) -> None:
        self.character, self.brief = character, brief
        self.style = HouseStyle(character, brief)
        self._scene = scene = scene or Scene()
        self.conditions = conditions_of(brief, scene)
        self.without = lru_cache(maxsize=VARIANTS_KEPT)(self._without)
        self._facts = [*brief.facts, *scene.truths]
        self.has_facts = bool(self._facts)
        self.verbatim = {fact.text for fact in self._facts if fact.verbatim}
        self.storyline = [Statement(step) for step in scene.storyline]
        self.year = year_of(brief.era) if brief.era else None
        self.era = f"Era: {brief.era}"
        self.era_severity: Severity = "error"
        if not character.era and brief.era == drawn_era(character):
            self.era += " (drawn from the description; set `era` to change it)"
            self.era_severity = "warning"
        self._written = " ".join([*(f.text for f in self._facts), *(h.text for h in brief.hints)])
        self.vocabulary = words(" ".join([self._written, *brief.knows, *character.greetings]))
        self.name_topics = topics(brief.name)
        told = [character.description, *(fact.text for fact in brief.facts)]
        self.is_artificial = is_artificial(told, brief.name)
        self.exempt = Phrases(authored_phrases(character, brief))

    def _without(self, left_out: frozenset[str]) -> "Profile":
        """The profile without the notes that have these conditions."""
        if not left_out:
            return self
        variant = Profile(self.character, *without(left_out, self.brief, self._scene))
        # It is embedded once, for the whole conversation.
        variant.storyline = self.storyline
        return variant

    @cached_property
    def notebooks(self) -> dict[Source, Notebook]:
        brief = self.brief
        facts = [
            text
            for fact in self._facts
            for text in ([fact.text] if fact.verbatim else statements_of(fact.text, brief.name))
        ]
        texts = {
            Source.FACT: facts,
            Source.HINT: [hint.text for hint in brief.hints if not hint.rules],
            Source.SECRET: [secret.text for secret in brief.secrets],
            Source.NICHE: brief.does_not_know,
            Source.STORYLINE: self._scene.storyline,
        }
        return {source: Notebook(Note(source, text) for text in texts[source]) for source in texts}

    @property
    def facts(self) -> Notebook:
        return self.notebooks[Source.FACT]

    @property
    def secrets(self) -> Notebook:
        return self.notebooks[Source.SECRET]

    @cached_property
    def is_english(self) -> bool:
        return is_english(self._written) is not False

    @cached_property
    def by_word(self) -> WordIndex:
        return WordIndex(fact.text for fact in self.facts.notes)

    @cached_property
    def written(self) -> list[str]:
        """The writer's sentences about the character, but for those that it must say."""
        facts = (fact.text for fact in self._facts if not fact.verbatim)
        texts = [*facts, *(hint.text for hint in self.brief.hints if not hint.rules)]
        return [span.text for text in texts for span in sentences(text)]

    @cached_property
    def written_by_word(self) -> WordIndex:
        return WordIndex(self.written)

    @cached_property
    def topics(self) -> frozenset[str]:
        return content_stems(self.vocabulary)


def authored_phrases(character: Character, brief: Brief) -> list[str]:
    """Wording that the writer chose, and that is no fault however often it comes."""
    return [
        *brief.catchphrases,
        *(span.text for greeting in character.greetings for span in Utterance(greeting).sentences),
        *(fact.text for fact in brief.facts if fact.verbatim),
        *(p for hint in brief.hints for p in (*hint.must_say, hint.starts_with, hint.ends_with)),
    ]
