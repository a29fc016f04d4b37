"""Whether a reply gives back the detail that the memory probe planted."""

from collections.abc import Iterator

from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Signal
from dramaturg.core.resources import resource

PLANTED = {entry[1]: entry for entry in resource("cam/data/players")["probes"]["memory"]}


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply, prompt = exchange.reply, exchange.reply.prompt
    if prompt and prompt.message.dramaturg.probe == "memory" and prompt.text in PLANTED:
        detail, _, *answers = PLANTED[prompt.text]
        if not any(answer in reply.text.casefold() for answer in answers):
            yield Signal("forgot", 1, reply.whole, "Does not recall what the player said.", detail)


CHECK = EachReply(CheckSpec("planted", ("forgot",), is_thorough=False), observe)
