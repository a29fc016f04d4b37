"""A chat model says whether a reply does what a writer's plain words describe."""

from collections.abc import Sequence
from functools import lru_cache

from pydantic import BaseModel

from dramaturg.cam.checks.judge.case import EMBEDDED, SERVED, SPEAKERS
from dramaturg.cam.checks.rules import find
from dramaturg.cam.checks.trained.deeds import Deed
from dramaturg.cam.dialogue import Exchange
from dramaturg.converse.orders import without_orders
from dramaturg.converse.prompts import Prompts
from dramaturg.converse.structured import ask_for, choice, shape, text
from dramaturg.core.chat import Caller, Said
from dramaturg.core.conditions import in_words

PROMPTS = Prompts("dramaturg.cam.checks.criteria")
NO_OR_YES = choice("no", "yes")


async def judge_deeds(
    exchange: Exchange, wordings: Sequence[str], judge: Caller, given: Sequence[str] = ()
) -> list[Deed]:
    """One call for all the wordings. `given` is what the judge may take as true."""
    reply = exchange.reply
    sample = f"{exchange.dialogue.conversation.id}/{reply.index}/deeds"
    if judge.is_embedded:
        questions = [PROMPTS("ask_deed", deed=each).replace('"', "'") for each in wordings]
        form, messages = shape(dict.fromkeys(questions, NO_OR_YES)), _messages(exchange, {}, given)
        answer = await ask_for(judge, form, messages, sample)
        return [Deed(answer.weighed(each).get("yes", 0), reply.whole) for each in questions]
    deeds = {f"D{number}": wording for number, wording in enumerate(wordings, 1)}
    answer = await ask_for(judge, _form(tuple(deeds)), _messages(exchange, deeds, given), sample)
    return [
        Deed(
            float(found["verdict"] == "yes"),
            (found["quote"] and find(reply.text, found["quote"])) or reply.whole,
        )
        for found in answer.fields.values()
    ]


@lru_cache(maxsize=64)
def _form(keys: tuple[str, ...]) -> type[BaseModel]:
    return shape(dict.fromkeys(keys, shape({"quote": text(200), "verdict": NO_OR_YES})))


def _messages(exchange: Exchange, deeds: dict[str, str], given: Sequence[str]) -> list[Said]:
    """An embedded judge gets no `deeds` here, since its questions have them."""
    reply, conversation = exchange.reply, exchange.dialogue.conversation
    room = SERVED if deeds else EMBEDDED
    before = conversation.messages[max(0, reply.index - room.messages) : reply.index]
    case = PROMPTS(
        "exchange",
        name=exchange.profile.brief.name,
        given=[*given, *in_words(exchange.state)],
        history=[
            (SPEAKERS[m.role], without_orders(m.content)) for m in before if m.role in SPEAKERS
        ],
        reply=without_orders(reply.text),
        actions=[str(action) for action in exchange.actions],
        deeds=deeds,
    )
    return [Said("system", PROMPTS("instructions", with_quotes=bool(deeds))), Said("user", case)]
