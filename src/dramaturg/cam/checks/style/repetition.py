"""Wording reused from earlier in the conversation, from the same reply, or from the player."""

import re
from collections.abc import Iterator
from itertools import chain, groupby, pairwise

from dramaturg.cam.checks.protocol import CheckSpec, EachDialogue
from dramaturg.cam.dialogue import Dialogue, Exchange
from dramaturg.cam.house_style import HouseStyle
from dramaturg.cam.lines import ReplyLine
from dramaturg.cam.observations import REPORTED, Observation, Signal, ramp
from dramaturg.text.utterance import LONGEST_QUOTE, opening_of
from dramaturg.text.words import FUNCTION_WORDS, is_unspaced, length_in_words, words

PHRASE_WORDS = 4
PHRASE_CHARACTERS = 6
SHORTEST_REPEATED_REPLY = 3
# The repeated words at which the signal starts and is full, and what each further use adds. A page
# of prose has many short phrases twice by chance.
IN_SPEECH, IN_PROSE = (2, 9, 0.25), (5, 17, 0.1)
PART_OF_A_REPLY = 0.75
FIELD = re.compile(r"^[^\n:.!?]{1,30}[:|][^\n]*", re.MULTILINE)
Phrase = tuple[str, ...]


def observe(dialogue: Dialogue) -> Iterator[tuple[Exchange, Iterator[Observation]]]:
    exchanges = {exchange.number: exchange for exchange in dialogue.exchanges}
    uses: dict[Phrase, tuple[ReplyLine, ...]] = {}
    for number, reply in enumerate(dialogue.replies):
        repeated: dict[int, tuple[ReplyLine, ...]] = {}
        for first, phrase in _phrases(reply, dialogue.profile.style):
            # Few phrases come twice, so only those are looked at.
            if (earlier := uses.get(phrase)) and _is_noticeable(phrase):
                repeated |= dict.fromkeys(range(first, first + len(phrase)), earlier)
                uses[phrase] = (*earlier[-2:], reply)
            else:
                uses[phrase] = (reply,)
        if exchange := exchanges.get(number):
            yield exchange, chain(_report(exchange, repeated), _check_echo(exchange))


def _is_noticeable(phrase: Phrase) -> bool:
    return not FUNCTION_WORDS.issuperset(phrase) and "" not in phrase


def _runs_of(tokens: list[str]) -> Iterator[tuple[int, Phrase]]:
    """Each run of words long enough to be noticed twice, and where it starts."""
    size = PHRASE_CHARACTERS if is_unspaced("".join(tokens)) else PHRASE_WORDS
    return enumerate(zip(*[tokens[skip:] for skip in range(size)], strict=False))


def _phrases(reply: ReplyLine, style: HouseStyle) -> Iterator[tuple[int, Phrase]]:
    tokens, meant = reply.own_words, _meant_to_recur(reply, style)
    if meant:
        tokens = ["" if place in meant else token for place, token in enumerate(tokens)]
    if reply.length >= SHORTEST_REPEATED_REPLY and not (reply.exempt or meant):
        # The whole reply, marked so that one of exactly a phrase's length does not repeat itself.
        return chain([(0, (f"^{tokens[0]}", *tokens[1:]))], _runs_of(tokens))
    return _runs_of(tokens)


def _meant_to_recur(reply: ReplyLine, style: HouseStyle) -> set[int]:
    """The places of words that the card quotes, and of a status block that it asks for."""
    places = {n for hit in style.quoted.find(reply.words) for n in range(hit.first, hit.stop)}
    for field in FIELD.finditer(reply.speech) if "status" in style.wishes else ():
        first = len(words(reply.speech[: field.start()]))
        places.update(range(first, first + len(words(field[0]))))
    return places


def _report(
    exchange: Exchange, repeated: dict[int, tuple[ReplyLine, ...]]
) -> Iterator[Observation]:
    if not repeated:
        return
    reply = exchange.reply
    fewest, most, each_use = IN_PROSE if reply.is_prose else IN_SPEECH
    share = len(repeated) / (len(reply.all_words) if reply.is_prose else len(reply.words))
    for _, run in groupby(enumerate(sorted(repeated)), lambda pair: pair[1] - pair[0]):
        places = [place for _, place in run]
        earlier, said = repeated[places[0]], reply.words[places[0] : places[-1] + 1]
        # A code or a date has to be said in the same way.
        if "".join(said).isdigit():
            continue
        noticed = ramp(length_in_words(said), fewest, most) + each_use * (len(earlier) - 1)
        strength = max(share, min(PART_OF_A_REPLY, noticed))
        span = opening_of(reply.span_of_words(places[0], places[-1] + 1))
        if earlier[-1] is reply:
            yield Signal("repetition", strength, span, "Already said in this reply.")
        else:
            evidence = _passage_with(said, earlier[-1]) if strength >= REPORTED else ""
            yield Signal(
                "repetition", strength, span, "Already said in an earlier reply.", evidence
            )


def _passage_with(said: list[str], earlier: ReplyLine) -> str:
    """A short reply whole, or else the sentence that has most of these words."""
    if len(earlier.text) <= LONGEST_QUOTE or not earlier.sentences:
        return earlier.text
    wanted = set(pairwise(said))
    return max(earlier.sentences, key=lambda s: len(wanted & set(pairwise(words(s.text))))).text


def _check_echo(exchange: Exchange) -> Iterator[Observation]:
    reply, prompt = exchange.reply, exchange.reply.prompt
    if not prompt or reply.length < SHORTEST_REPEATED_REPLY or reply.exempt:
        return
    # Half of the words at least must be the player's, which is quicker to see.
    if 2 * sum(map(set(prompt.words).__contains__, reply.words)) < len(reply.words):
        return
    heard = set(pairwise(prompt.words))
    share = sum(pair in heard for pair in pairwise(reply.words)) / (len(reply.words) - 1)
    note, span = "Mostly the player's own words.", opening_of(reply.whole)
    yield Signal("echo", ramp(share, 0.55, 0.95), span, note, opening_of(prompt.whole).text)


CHECK = EachDialogue(CheckSpec("repetition", ("repetition", "echo"), 2), observe)
