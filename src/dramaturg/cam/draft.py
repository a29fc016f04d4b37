"""Has a model draft a brief from a description."""

from pydantic import BaseModel

from dramaturg.cam.checks.judge.case import PROMPTS
from dramaturg.cam.hint_text import spelled_out
from dramaturg.converse.structured import ask_for, choice, list_of, shape, text
from dramaturg.core.character import Brief, Character, Fact, Hint, Secret
from dramaturg.core.chat import Caller, Said
from dramaturg.core.record import validated

ERAS = (
    "unknown",
    "ancient",
    "medieval",
    "fantasy",
    "renaissance",
    "industrial",
    "victorian",
    "modern",
    "future",
)


def _form() -> type[BaseModel]:
    hint = shape({"text": text(160), "when": text(100), "policy": text(24)})
    return shape(
        {
            "facts": list_of(text(200), 20),
            "hints": list_of(hint, 8),
            "secrets": list_of(text(200), 3),
            "era": choice(*ERAS),
            "knows": list_of(text(60), 5),
            "does_not_know": list_of(text(60), 5),
        }
    )


async def draft(character: Character, drawn: Brief, judge: Caller) -> Brief:
    """What the writer listed stays as it is; the model's reading replaces only what rules drew."""
    if not character.description.strip():
        return drawn
    about = Said(
        "user", PROMPTS("draft_material", name=character.name, description=character.description)
    )
    messages = [Said("system", PROMPTS("draft_instructions")), about]
    found = (await ask_for(judge, _form(), messages, character.label, max_tokens=4096)).fields
    hints = [validated(Hint, entry) for entry in found["hints"] if entry["text"].strip()]
    described = [fact for fact in drawn.facts if fact.text in character.description]
    facts = [Fact(text=fact) for fact in found["facts"] if fact.strip()] or described
    changes = {
        "facts": [*(fact for fact in drawn.facts if fact not in described), *facts],
        "hints": [
            part
            for hint in (*character.hints, *hints)
            for part in spelled_out(hint, character.name)
        ],
        "secrets": [*character.secrets, *(Secret(text=s) for s in found["secrets"] if s.strip())],
        "era": character.era or ("" if found["era"] == "unknown" else found["era"]),
        "knows": [*character.knows, *filter(str.strip, found["knows"])],
        "does_not_know": [*character.does_not_know, *filter(str.strip, found["does_not_know"])],
    }
    return Brief.model_validate(dict(drawn) | changes)
