"""Draws the hints, facts, secrets and era out of a character's description."""

import re
from collections.abc import Iterator

from dramaturg.cam.hint_text import WORDINGS, quoted, spelled_out, unquoted
from dramaturg.cam.notes.passages import size
from dramaturg.cam.notes.sheet import LONGEST, statements_of
from dramaturg.core.character import Brief, Character, Fact, Hint, Secret
from dramaturg.core.resources import resource
from dramaturg.text.dialogue_lines import prose_and_lines
from dramaturg.text.introductions import introductions
from dramaturg.text.utterance import Utterance, sentences

CUES = resource("cam/data/profiles")
TRAITS = frozenset(CUES["traits"].split())
TRAITS_OF_LENGTH = frozenset(CUES["traits_of_length"].split())
MANNER, FRAMING, SECRECY, INSTRUCTION, QUALIFIER, LAYOUT = (
    re.compile(CUES[name])
    for name in ("manner", "framing", "secrecy", "instruction", "qualifier", "layout")
)
NEGATION = re.compile(rf"\b{WORDINGS['parts']['NEVER']}\b|从不|不要|绝不", re.I)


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
    prose = LAYOUT.sub("", prose_and_lines(character.description, character)[0])
    found: list[str] = []
    for text in (text for run in statements_of(prose, character.name) for text in _apart(run)):
        if found and _qualifies(text, found[-1], prose, character.name):
            found[-1] += f" {text}"
        else:
            found.append(text)
    return [text for text in found if not (FRAMING.search(text) or text.endswith(":"))]


def _apart(statement: str) -> list[str]:
    """Sentences stay together only if all of them are facts."""
    texts = [span.text for span in sentences(statement)]
    return texts if any(_is_hint(text) or SECRECY.search(text) for text in texts) else [statement]


def _qualifies(text: str, before: str, prose: str, name: str) -> bool:
    """Whether it goes with the hint before it. Read alone, it would be held against every reply."""
    if not (QUALIFIER.match(text) and size(before) < LONGEST and _is_hint(before)):
        return False
    is_exact = any(h.rules for each in (before, text) for h in spelled_out(Hint(text=each), name))
    return not (is_exact or SECRECY.search(text)) and f"{before} {text}" in prose


def _is_hint(text: str) -> bool:
    frame = unquoted(text)
    return bool(MANNER.search(frame[0].lower() + frame[1:]) or INSTRUCTION.search(frame))


def _authored(hint: str) -> list[str]:
    """What a hint quotes for the character to say, and not for it to avoid."""
    frame = unquoted(hint)
    is_wanted = re.search(WORDINGS["manner"]["authored"], frame) and not NEGATION.search(frame)
    return quoted(hint) if is_wanted else []


def draw_brief(character: Character) -> Brief:
    """Everything that the writer listed, and what the description adds to it."""
    written = [part for hint in character.hints for part in spelled_out(hint, character.name)]
    facts = [*character.facts, *character.knowledge, *_lore_facts(character)]
    secrets = list(character.secrets)
    drawn: list[Hint] = []
    for text in _described(character):
        if SECRECY.search(unquoted(text)):
            secrets.append(Secret(text=SECRECY.sub("", text)))
        elif _is_hint(text):
            drawn += spelled_out(Hint(text=text), character.name)
        else:
            facts.append(Fact(text=text))
    drawn += _trait_hints(character)
    catchphrases = [phrase for hint in (*written, *drawn) for phrase in _authored(hint.text)]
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
    if any(
        not (p.rules or p.when)
        for hint in character.hints
        for p in spelled_out(hint, character.name)
    ):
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
