"""Draws the hints, facts, secrets and era out of a character's description."""

import re
from collections.abc import Iterator

from dramaturg.cam.hint_text import NEGATION, quoted, spelled_out, unquoted
from dramaturg.core.character import Brief, Character, Fact, Hint, Secret
from dramaturg.core.era import year_of
from dramaturg.core.resources import resource
from dramaturg.text.dialogue_lines import prose_and_lines
from dramaturg.text.lexicon import Lexicon
from dramaturg.text.person import Speaker
from dramaturg.text.utterance import Utterance, sentences
from dramaturg.text.words import words

CUES = resource("cam/data/profiles")
TRAITS = frozenset(CUES["traits"].split())
TRAITS_OF_LENGTH = frozenset(CUES["traits_of_length"].split())
MANNER, FRAMING, SECRECY = (re.compile(CUES[name]) for name in ("manner", "framing", "secrecy"))
INSTRUCTION = re.compile(
    r"\W*(?:system note|ooc|always|never|do not|don't|write|describe|avoid|keep|use|respond)\b",
    re.I,
)
DENIES_TRAIT = re.compile(r"\b(?:not|never|nor|no|hates?|dislikes?|despises?|once|used to)\b", re.I)
# "Stoic" is a manner wherever it stands; these also describe weather, wounds and work.
NEEDS_A_SUBJECT = frozenset({"bitter", "blunt", "calm", "cold", "formal", "gentle", "serious"})


def profile_text(brief: Brief) -> str:
    own = (
        [brief.description, *(f.text for f in brief.knowledge)]
        if isinstance(brief, Character)
        else []
    )
    listed: list[Fact | Secret | Hint] = [*brief.facts, *brief.secrets, *brief.hints]
    return "\n".join([*own, *(entry.text for entry in listed)])


def speaker_of(brief: Brief) -> Speaker:
    return Speaker([brief.name, *brief.aliases], profile_text(brief))


def _lore_facts(character: Character) -> Iterator[Fact]:
    """Of lore that is example dialogue, only the character's own words; no instructions."""
    for entry in character.lore:
        prose, lines = prose_and_lines(re.sub(r"\{\{.*?\}\}", "", entry.text), character)
        for text in (prose, *(Utterance(line).spoken for line in lines)) if entry.enabled else ():
            told = (s.text for s in sentences(text) if not s.is_question)
            kept = " ".join(t for t in told if not (FRAMING.search(t) or INSTRUCTION.match(t)))
            yield from [Fact(text=kept)] if kept else []


def draw_brief(character: Character, lexicon: Lexicon) -> Brief:
    """Everything that the writer listed, and what the description adds to it."""
    speaker = speaker_of(character)
    written = [part for hint in character.hints for part in spelled_out(hint)]
    facts = [*character.facts, *character.knowledge, *_lore_facts(character)]
    secrets = list(character.secrets)
    drawn: list[Hint] = []
    traits: list[str] = []
    previous = ""
    for sentence in (
        span.text for span in sentences(prose_and_lines(character.description, character)[0])
    ):
        if FRAMING.search(sentence) or sentence.endswith(":"):
            continue
        sentence = speaker.clarify(sentence, previous)
        if SECRECY.search(sentence):
            secrets.append(Secret(text=SECRECY.sub("", sentence)))
        elif MANNER.search(sentence[0].lower() + unquoted(sentence)[1:]):
            drawn += spelled_out(Hint(text=sentence))
        else:
            facts.append(Fact(text=sentence))
            traits += _traits(speaker.say(sentence))
        previous = sentence
    drawn += _trait_hints(list(dict.fromkeys(traits)))
    catchphrases = [
        phrase
        for hint in (*written, *drawn)
        if not NEGATION.search(unquoted(hint.text))
        for phrase in quoted(hint.text)
    ]
    drawn_fields = {
        "facts": tuple({fact.text: fact for fact in reversed(facts)}.values())[::-1],
        # A writer who lists hints has said what matters; drawn ones would only dilute them.
        "hints": tuple(
            dict.fromkeys(written + [h for h in drawn if h.rules or _only_rules(written)])
        ),
        "secrets": tuple(secrets),
        "catchphrases": tuple(dict.fromkeys([*character.catchphrases, *catchphrases])),
        "era": character.era or _era(profile_text(character), lexicon),
    }
    return Brief(**{name: getattr(character, name) for name in Brief.model_fields} | drawn_fields)


def _only_rules(hints: list[Hint]) -> bool:
    return all(hint.rules or hint.when for hint in hints)


def _traits(statement: str) -> list[str]:
    """The traits that a first-person sentence gives its speaker."""
    own = re.match(
        r"(?:I am|I'm|My (?:personality|temperament|traits?|manner) \w+)\b(.*)", statement
    )
    is_list = not re.search(r"\b(?:I|is|are|was|[Mm]y|[Tt]he)\b", statement)
    if not (own or is_list):
        return []
    about_self = re.split(
        r"\b(?:who|whose|of|in|at|from|with|by|my)\b", own[1] if own else statement
    )[0]
    found = re.findall(r"[a-z-]+", DENIES_TRAIT.split(about_self)[0].lower())
    return [
        w for w in found if w in TRAITS | TRAITS_OF_LENGTH and (own or w not in NEEDS_A_SUBJECT)
    ]


def _trait_hints(traits: list[str]) -> list[Hint]:
    tone = [trait for trait in traits if trait in TRAITS]
    listed = " and ".join(filter(None, [", ".join(tone[:-1]), *tone[-1:]]))
    texts = [listed, *(trait for trait in traits if trait in TRAITS_OF_LENGTH)]
    return [Hint(text=f"Is {text}.") for text in texts if text]


def _era(profile: str, lexicon: Lexicon) -> str:
    era = next((name for name, cue in CUES["eras"].items() if re.search(cue, profile)), "")
    if not era or re.search(CUES["modern"], profile):
        return ""
    years = (lexicon.known_since[hit.phrase] for hit in lexicon.anachronisms.find(words(profile)))
    return "" if max(years, default=0) > max(year_of(era), year_of("industrial")) else str(era)
