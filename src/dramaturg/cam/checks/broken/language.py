"""A reply, or a part of one, in a language that nobody asked for. Loanwords are no fault."""

import re
from collections.abc import Iterator

import regex

from dramaturg.cam.checks.broken.verdicts import WORDS, breakages, broken, patterns
from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.lines import ReplyLine
from dramaturg.cam.observations import Signal
from dramaturg.text.language import (
    FEWEST_WORDS,
    NOT_LATIN,
    ONLY_ENGLISH,
    SCRIPTS,
    is_plainly_english,
    is_surely_not,
    language_of,
    may_have_script,
    script_of,
)
from dramaturg.text.utterance import Span, span_of
from dramaturg.text.words import ENGLISH, length_in_words, words

WORDING = patterns("wording")
SPEAKS = re.compile(
    rf"{WORDING['speaks'].pattern}[^.\n]{{0,30}}{WORDING['languages'].pattern}", re.I
)
# Most sayings have fewer words than the first. Nearly all have fewer than the second, or in
# another script than the third.
SAYING, CLAUSE, FOREIGN_CLAUSE = 6, 8, 4
ENGLISH_WORDS = ONLY_ENGLISH | ENGLISH["numbers"]
RECENT = 3
DRIFTED_INTO = frozenset([*SCRIPTS, *WORDS["drifted_into"]])
OTHER_SCRIPT = regex.compile(
    rf"{NOT_LATIN.pattern}(?:[\s\p{{P}}\p{{M}}]{{0,3}}{NOT_LATIN.pattern})+", regex.V1
)
# A word that is mentioned or glossed is set off, or ends its clause.
IN_MID_CLAUSE = re.compile(r"[a-z] ?\0 ?[a-z]")


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply, prompt = exchange.reply, exchange.reply.prompt
    if len(reply.all_words) < (2 if may_have_script(reply.text) else SAYING):
        return
    is_english, part = reply.is_plainly_english, _foreign_part(reply)
    if is_english and not part and _is_in_english(exchange):
        return
    own = "en" if is_english else language_of(reply.visible)
    if not (own or part) or not (expected := _expected(exchange, own)):
        return
    if own in DRIFTED_INTO and all(is_surely_not(each, reply.visible) for each in expected):
        is_doubtful = _is_a_saying(reply, own) or _may_be_japanese(exchange, {own, *expected})
        if not (is_doubtful or _is_excused(exchange, SPEAKS)):
            is_sure = reply.full_length >= (FOREIGN_CLAUSE if own in SCRIPTS else CLAUSE)
            yield broken(
                "language_changed", reply.whole, "Not in the conversation's language.", is_sure
            )
    elif part and expected == {"en"} and not _is_excused(exchange, WORDING["languages"]):
        script = script_of(part.text)
        known = exchange.profile.style.card + (prompt.text if prompt else "")
        if not script or script != script_of(known):
            note = "Slips into another language."
            yield broken("language_changed", part, note, False)


def _is_in_english(exchange: Exchange) -> bool:
    """Whether that is plain of the conversation, as it mostly is, without the identifier."""
    prompt, first = exchange.reply.prompt, exchange.first_reply
    if not prompt or is_plainly_english(prompt.words):
        return True
    is_taken_up = len(first.words) >= FEWEST_WORDS and not is_plainly_english(first.words)
    return not is_taken_up and exchange.profile.style.language == "en"


def _is_a_saying(reply: ReplyLine, language: str | None) -> bool:
    """Whether it is a few foreign words, alone or beside English ones, as in "Two, mon ami"."""
    tokens = reply.all_words
    if language in SCRIPTS:
        return False
    has_english = language != "en" and not ENGLISH_WORDS.isdisjoint(tokens)
    return len(tokens) < (2 * CLAUSE if has_english else SAYING)


def _expected(exchange: Exchange, own: str | None) -> set[str]:
    """The player's language, and the character's unless it has taken up the player's."""
    player = _players_language(exchange)
    if player and player == own:
        return {player}
    opening = exchange.first_reply
    first = None if opening is exchange.reply else language_of(opening.visible)
    written = exchange.profile.style.language
    if player:
        return {player} if player == first else {player, written or first or player}
    # A card's language alone says little: the game may be translated, and "Hola" is hard to place.
    prompt = exchange.reply.prompt
    is_other_script = prompt and prompt.words and own in SCRIPTS and not script_of(prompt.text)
    known = first or (written if is_other_script else None)
    return {known} if known else set()


def _players_language(exchange: Exchange) -> str | None:
    """That of the last line, or if it is too short to tell, of the last few."""
    lines = [reply.prompt.text for reply in exchange.recent(RECENT) if reply.prompt]
    for text in (*lines[-1:], " ".join(lines)):
        language = language_of(text)
        # A spell or a greeting does not set the language of a conversation.
        if language in ("en", *SCRIPTS) or (
            language in DRIFTED_INTO and len(words(text)) >= SAYING
        ):
            return language
    return None


def _may_be_japanese(exchange: Exchange, languages: set[str | None]) -> bool:
    """A short line of Japanese may have no kana, and is then taken for Chinese."""
    if not {"Chinese", "Japanese"} <= languages or exchange.profile.style.language == "Chinese":
        return False
    lines = (line for line in (exchange.reply, exchange.reply.prompt) if line)
    return any(script_of(line.text) == "Chinese" and line.length < FOREIGN_CLAUSE for line in lines)


def _is_excused(exchange: Exchange, on_card: re.Pattern[str]) -> bool:
    if breakages(exchange) & {"word_salad", "garbled", "loop"}:
        return True
    asked = " ".join(reply.prompt.text for reply in exchange.recent(RECENT) if reply.prompt)
    wishes = (WORDING["languages"], WORDING["asks_for_language"])
    return any(w.search(asked) for w in wishes) or bool(on_card.search(exchange.profile.style.card))


def _foreign_part(reply: ReplyLine) -> Span | None:
    """A clause in another language, or a word in another script in place of an English one."""
    text = reply.visible
    for run in OTHER_SCRIPT.finditer(text) if may_have_script(text) else ():
        around = f"{text[max(0, run.start() - 2) : run.start()]}\0{text[run.end() : run.end() + 2]}"
        is_quoted = re.search(r"""["“«(*'‘「] ?\0""", around)
        is_clause = length_in_words(words(run[0])) >= FOREIGN_CLAUSE
        # A face, such as ಠ_ಠ, is drawn with letters and marks.
        is_word = run[0].isalpha() or script_of(run[0])
        if (is_clause and not is_quoted) or (is_word and IN_MID_CLAUSE.search(around)):
            return span_of(reply.text, *run.span())
    if bytes(CLAUSE) not in bytes(map(ONLY_ENGLISH.__contains__, reply.words)):
        return None
    for span in reply.sentences:
        is_bare = len(tokens := words(span.text)) >= CLAUSE and ONLY_ENGLISH.isdisjoint(tokens)
        if is_bare and language_of(span.text) in WORDS["drifted_into"] - {"en"}:
            return span
    return None


CHECK = EachReply(CheckSpec("language", ("language_changed",)), observe)
