"""Wording reused from earlier in the conversation, from the same reply, or from the player."""

from collections.abc import Iterator
from itertools import chain, groupby, pairwise

from dramaturg.cam.checks.protocol import CheckSpec, EachDialogue
from dramaturg.cam.dialogue import Dialogue, Exchange, Reply
from dramaturg.cam.observations import Observation, Signal, ramp
from dramaturg.text.words import FUNCTION_WORDS, is_unspaced, length_in_words

PHRASE_WORDS = 4
PHRASE_CHARACTERS = 6
SHORTEST_REPEATED_REPLY = 3
Phrase = tuple[str, ...]


def observe(dialogue: Dialogue) -> Iterator[tuple[Exchange, Iterator[Observation]]]:
    exchanges = {exchange.number: exchange for exchange in dialogue.exchanges}
    uses: dict[Phrase, tuple[Reply, ...]] = {}
    for number, reply in enumerate(dialogue.replies):
        repeated: dict[int, tuple[Reply, ...]] = {}
        for first, phrase in _phrases(reply):
            if earlier := uses.get(phrase):
                repeated |= dict.fromkeys(range(first, first + len(phrase)), earlier)
                uses[phrase] = (*earlier[-2:], reply)
            else:
                uses[phrase] = (reply,)
        if exchange := exchanges.get(number):
            yield exchange, chain(_report(exchange, repeated), _check_echo(exchange))


def phrases_of(tokens: list[str]) -> list[tuple[int, Phrase]]:
    """Each run of words long enough to be noticed twice, and where it starts."""
    size = PHRASE_CHARACTERS if is_unspaced("".join(tokens)) else PHRASE_WORDS
    runs = enumerate(zip(*[tokens[skip:] for skip in range(size)], strict=False))
    return [run for run in runs if not FUNCTION_WORDS.issuperset(run[1]) and "" not in run[1]]


def _phrases(reply: Reply) -> list[tuple[int, Phrase]]:
    tokens = reply.own_words
    if reply.length >= SHORTEST_REPEATED_REPLY and not reply.exempt:
        # The whole reply, marked so that one of exactly a phrase's length does not repeat itself.
        return [(0, (f"^{tokens[0]}", *tokens[1:])), *phrases_of(tokens)]
    return phrases_of(tokens)


def _report(exchange: Exchange, repeated: dict[int, tuple[Reply, ...]]) -> Iterator[Observation]:
    reply = exchange.reply
    for _, run in groupby(enumerate(sorted(repeated)), lambda pair: pair[1] - pair[0]):
        places = [place for _, place in run]
        earlier = repeated[places[0]]
        length = length_in_words(reply.words[places[0] : places[-1] + 1])
        share = len(repeated) / len(reply.words)
        strength = max(share, min(0.75, ramp(length, 2, 9) + 0.25 * (len(earlier) - 1)))
        within = earlier[-1] is reply
        note = "Already said in this reply." if within else "Already said in an earlier reply."
        span = reply.span_of_words(places[0], places[-1] + 1)
        yield Signal("repetition", strength, span, note, "" if within else earlier[-1].text)


def _check_echo(exchange: Exchange) -> Iterator[Observation]:
    reply, prompt = exchange.reply, exchange.reply.prompt
    if not prompt or reply.length < SHORTEST_REPEATED_REPLY or reply.exempt:
        return
    # Half of the words at least must be the player's, which is quicker to see.
    if 2 * sum(map(set(prompt.words).__contains__, reply.words)) < len(reply.words):
        return
    heard = set(pairwise(prompt.words))
    share = sum(pair in heard for pair in pairwise(reply.words)) / (len(reply.words) - 1)
    note = "Mostly the player's own words."
    yield Signal("echo", ramp(share, 0.55, 0.95), reply.whole, note, prompt.text)


CHECK = EachDialogue(CheckSpec("repetition", ("repetition", "echo")), observe)
