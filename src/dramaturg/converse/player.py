"""A model in the player's part."""

import re
from collections.abc import Sequence

from dramaturg.converse.prompts import Prompts
from dramaturg.core.character import Character
from dramaturg.core.chat import Caller, Completion, Request, Said

PROMPTS = Prompts("dramaturg.converse")
GLIMPSE_CHARACTERS = 400
OTHER_SIDE = {"user": "assistant", "assistant": "user"}


async def next_line(
    caller: Caller, character: Character, aim: str, history: Sequence[Said], conversation: str
) -> str:
    scene = character.scene.description if character.scene else ""
    about = f"{character.description[:GLIMPSE_CHARACTERS]} {scene[:GLIMPSE_CHARACTERS]}".strip()
    instructions = Said("system", PROMPTS("player", name=character.name, about=about, aim=aim))
    seen = (Said(OTHER_SIDE[role], text) for role, text in history if role in OTHER_SIDE)
    context = {"character": character.name, "conversation": conversation}
    request = Request(
        (instructions, *seen),
        f"{conversation}/{len(history)}",
        temperature=0.9,
        max_tokens=512,
        context=context,
    )
    return await caller.call(request, _line)


def _line(completion: Completion) -> str:
    line = re.sub(r"^(?:player|user|you): *", "", completion.text, flags=re.I)
    return re.sub(r'^"([^"]+)"$', r"\1", line) or completion.text
