"""What is no habit however often it comes: names, authored lines, and the subject in hand."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from dramaturg.cam.hint_text import quoted
from dramaturg.cam.profile import authored_phrases
from dramaturg.cam.voice.corpus import MARK, Corpus, Flags, Numbers
from dramaturg.cam.voice.english import NOUN_ENDING, WORDS, frequency
from dramaturg.core.character import Brief, Character
from dramaturg.text.phrases import Phrases
from dramaturg.text.utterance import sentences
from dramaturg.text.words import ENGLISH, stem, words

CastMember = tuple[Character, Brief]
# A word is a topic of a sheet, or of the players' lines, at this many times its ordinary rate.
TOPICAL = 5
FEWEST_PLAYER_USES = 3
# The share of a word's uses that must close a noun phrase, for it to count as a noun.
NOUN_SHARE = 0.15


class Sheet:
    """What a writer gave one character."""

    def __init__(self, roles: Sequence[CastMember]) -> None:
        self.names = {w for role in roles for name in _names(*role) for w in words(name)}
        self.authored = list(dict.fromkeys(line for role in roles for line in _authored(*role)))
        self._written = dict.fromkeys(text for role in roles for text in _written(*role))

    @cached_property
    def authored_words(self) -> str:
        return "\n".join(" ".join(words(line)) for line in self.authored).strip()

    def has_authored(self, text: str) -> bool:
        """Whether these words, if there are several, are part of an authored line."""
        said = words(text) if self.authored_words else []
        return len(said) > 1 and " ".join(said) in self.authored_words

    def topics(self) -> set[str]:
        said = Counter(words(" ".join(self._written)))
        least = TOPICAL * said.total()
        return {stem(w) for w, uses in said.items() if uses >= least * frequency(w)}


def _names(character: Character, brief: Brief) -> list[str]:
    return [brief.name, *brief.aliases, character.nickname, character.player]


def _authored(character: Character, brief: Brief) -> Iterator[str]:
    yield from authored_phrases(character, brief)
    yield from (span.text for example in character.examples for span in sentences(example))
    # A hint that quotes a wording asks for it; one that forbids it is found by its own check.
    for text in (character.description, *(hint.text for hint in brief.hints)):
        yield from quoted(text)


def _written(character: Character, brief: Brief) -> Iterator[str]:
    yield from (*_names(character, brief), character.description, *character.greetings)
    yield from (*character.examples, character.example_dialogue, *brief.knows, *character.memories)
    yield from (fact.text for fact in (*brief.facts, *character.knowledge))
    yield from (secret.text for secret in brief.secrets)
    yield from map(str, brief.hints)
    if scene := character.scene:
        yield from (*(fact.text for fact in scene.truths), *scene.storyline)


class Excuses:
    """Each flag is of a token, but for `is_noun`, which is of a word number."""

    def __init__(self, corpus: Corpus, sheets: Mapping[str, Sheet], usual: Numbers) -> None:
        self._corpus, self._usual = corpus, usual
        self.is_noun = self._nouns()
        # No wording runs through one of these.
        self.is_barred = corpus.among(ENGLISH["numbers"] | {""})[corpus.word] | self._names(sheets)
        # The sheet or the player brought it up.
        self.is_given = self._echoes()
        for name, replies in _by_character(corpus).items():
            own = corpus.tokens_of(replies)
            self.is_given[own] |= self._topics(sheets[name], replies)[corpus.stem[corpus.word[own]]]
            self._bar_authored(sheets[name], own)

    def _shares(self, of: Flags, among: Flags) -> Numbers:
        """For each word, the share of its tokens `among` some that are `of` a kind."""
        word, size = self._corpus.word, len(self._corpus.words)
        whole = np.bincount(word[among], minlength=size)
        return np.bincount(word[of & among], minlength=size) / np.maximum(1, whole)

    def _names(self, sheets: Mapping[str, Sheet]) -> Flags:
        corpus, tokens = self._corpus, self._corpus.tokens
        is_capital = tokens.by_form([f[0].isupper() for f in tokens.forms])
        is_shouted = tokens.by_form([f.isupper() for f in tokens.forms])
        is_inside = np.roll((corpus.word != MARK) | corpus.is_comma, 1) & ~is_shouted
        cast = frozenset(stem(name) for sheet in sheets.values() for name in sheet.names)
        is_name = np.array([name in cast for name in corpus.stems])[corpus.stem]
        is_name |= self._shares(is_capital, is_inside) > 0.5
        is_named = is_capital & (is_inside | is_name[corpus.word])
        return np.asarray(is_named & corpus.is_content[corpus.word])

    def _nouns(self) -> Flags:
        """Told by an ending, or by neighbours as in "the tide,". Forms of address are left out."""
        corpus, word = self._corpus, self._corpus.word
        is_mark, before, after = word == MARK, np.roll(word, 1), np.roll(word, -1)
        # In "a wise and kind man", the noun is yet to come.
        is_article = corpus.among(WORDS["articles"])[before]
        is_article &= ~corpus.among(frozenset(["and", "or"]))[after]
        is_opened = is_article | corpus.among(WORDS["before_a_noun"])[before]
        is_address = np.roll(is_mark, 2) & np.roll(is_mark, -1)
        closes = is_opened & ~corpus.is_content[after] & ~is_address
        has_ending = np.array([bool(NOUN_ENDING.search(each)) for each in corpus.words])
        is_noun = has_ending | (self._shares(closes, ~is_mark) >= NOUN_SHARE)
        return np.asarray(corpus.is_content & is_noun)

    def _echoes(self) -> Flags:
        """Words of the line that a reply answers."""
        corpus, size = self._corpus, len(self._corpus.stems)
        is_content = corpus.is_content[corpus.word]
        said = (corpus.tokens.text_of * size + corpus.stem[corpus.word])[is_content]
        asked = np.sort(corpus.prompt_of * size + corpus.stem[corpus.prompt_word])
        is_echo = np.zeros(len(corpus.word), bool)
        is_echo[is_content] = asked.take(np.searchsorted(asked, said), mode="clip") == said
        return is_echo

    def _topics(self, sheet: Sheet, replies: slice) -> Flags:
        """For each stem, whether the sheet is about it, or players keep speaking of it."""
        corpus = self._corpus
        starts = corpus.prompt_starts
        asked = corpus.prompt_word[starts[replies.start] : starts[replies.stop]]
        uses = np.bincount(asked, minlength=len(corpus.words))
        least = np.maximum(FEWEST_PLAYER_USES, TOPICAL * self._usual * np.count_nonzero(asked))
        is_topic = np.zeros(len(corpus.stems), bool)
        is_topic[corpus.stem[uses >= least]] = True
        is_topic[[corpus.stems[topic] for topic in sheet.topics() if topic in corpus.stems]] = True
        return is_topic

    def _bar_authored(self, sheet: Sheet, own: slice) -> None:
        if not sheet.authored_words:
            return
        corpus = self._corpus
        places = own.start + np.flatnonzero(corpus.word[own])
        said = list(map(corpus.words.__getitem__, corpus.word[places].tolist()))
        for first, stop, _ in Phrases(sheet.authored).find(said):
            self.is_barred[places[first:stop]] = True

    def cover(self, first: Numbers, stop: Numbers) -> Flags:
        """For runs of tokens, whether each names a given subject, or has only given words."""
        word = self._corpus.word
        is_content = self._corpus.is_content[word]

        def has(flags: Flags) -> Flags:
            totals = np.cumsum(np.insert(flags, 0, False), dtype=np.int32)
            return np.asarray(totals[stop] > totals[first])

        is_all_given = has(is_content) & ~has(is_content & ~self.is_given)
        return is_all_given | has(self.is_given & self.is_noun[word])


def _by_character(corpus: Corpus) -> dict[str, slice]:
    places: dict[str, slice] = {}
    for name, _, replies in corpus.parts:
        places[name] = slice(places.get(name, replies).start, replies.stop)
    return places
