"""Draws the hints, facts, secrets and era out of a character's description."""

import re
from collections.abc import Iterator

from dramaturg.cam.hint_text import habitual_phrases, spelled_out, unquoted
from dramaturg.cam.notes.sheet import statements_of
from dramaturg.core.character import Brief, Character, Fact, Hint, Secret
from dramaturg.core.resources import resource
from dramaturg.text.dialogue_lines import prose_and_lines
from dramaturg.text.introductions import introductions
from dramaturg.text.utterance import Utterance, sentences

CUES = resource("cam/data/profiles")
TRAITS = frozenset(CUES["traits"].split())
TRAITS_OF_LENGTH = frozenset(CUES["traits_of_length"].split())
MANNER, FRAMING, SECRECY, INSTRUCTION, HEADING = (
    re.compile(CUES[name]) for name in ("manner", "framing", "secrecy", "instruction", "heading")
)


def _lore_facts(character: Character) -> Iterator[Fact]:
    """Of lore that is example dialogue, only the character's own words; no instructions."""
    for entry in character.lore:
        prose, lines = prose_and_lines(re.sub(r"\{\{.*?\}\}", "", entry.text), character)
        for text in (prose, *(Utterance(line).spoken for line in lines)) if entry.enabled else ():
            told = (s.text for s in sentences(text) if not s.is_question)
            kept = " ".join(t for t in told if not (FRAMING.search(t) or INSTRUCTION.search(t)))
            yield from [Fact(text=kept)] if kept else []


def _described(character: Character) -> list[str]:
    """The description's statements, without its headings and what only frames the role-play."""
    prose = HEADING.sub("", prose_and_lines(character.description, character)[0])
    found = statements_of(prose, character.name)
    return [text for text in found if not (FRAMING.search(text) or text.endswith(":"))]


def draw_brief(character: Character) -> Brief:
    """Everything that the writer listed, and what the description adds to it."""
    written = [part for hint in character.hints for part in spelled_out(hint)]
    facts = [*character.facts, *character.knowledge, *_lore_facts(character)]
    secrets = list(character.secrets)
    drawn: list[Hint] = []
    for text in _described(character):
        frame = unquoted(text)
        if SECRECY.search(frame):
            secrets.append(Secret(text=SECRECY.sub("", text)))
        elif MANNER.search(frame[0].lower() + frame[1:]) or INSTRUCTION.search(frame):
            drawn += spelled_out(Hint(text=text))
        else:
            facts.append(Fact(text=text))
    drawn += _trait_hints(character)
    catchphrases = [phrase for hint in (*written, *drawn) for phrase in habitual_phrases(hint)]
    drawn_fields = {
        "facts": tuple({fact.text: fact for fact in reversed(facts)}.values())[::-1],
        "hints": tuple(dict.fromkeys(written + drawn)),
        "secrets": tuple(secrets),
        "catchphrases": tuple(dict.fromkeys([*character.catchphrases, *catchphrases])),
        "era": character.era or drawn_era(character),
    }
    return Brief(**{name: getattr(character, name) for name in Brief.model_fields} | drawn_fields)


def _trait_hints(character: Character) -> list[Hint]:
    """None if the writer has listed a manner: drawn ones would only dilute it."""
    if any(not (p.rules or p.when) for hint in character.hints for p in spelled_out(hint)):
        return []
    said = " ".join(introductions(_described(character), character.name)).lower()
    found = dict.fromkeys(re.findall(r"[a-z-]+", said))
    tone = [word for word in found if word in TRAITS]
    listed = " and ".join(filter(None, [", ".join(tone[:-1]), *tone[-1:]]))
    texts = [listed, *(word for word in found if word in TRAITS_OF_LENGTH)]
    return [Hint(text=f"Is {text}.") for text in texts if text]


def drawn_era(character: Character) -> str:
    """Only from what the description first says the character is, and with nothing modern in it."""
    what = "".join(introductions(_described(character)[:1], character.name))
    era = next((name for name, cue in CUES["eras"].items() if re.search(cue, what)), "")
    profile = " ".join([character.description, *(fact.text for fact in character.facts)])
    return "" if re.search(CUES["modern"], profile) else str(era)
