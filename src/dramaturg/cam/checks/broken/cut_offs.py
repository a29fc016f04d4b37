"""A reply that stops short. Trailing off and being interrupted have marks of their own."""

import re
from collections.abc import Iterator

from dramaturg.cam.checks.broken.verdicts import WORDS, breakages, broken
from dramaturg.cam.checks.protocol import CheckSpec, EachReply
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.observations import Signal
from dramaturg.text.marks import unmatched
from dramaturg.text.utterance import Utterance, ending_of, span_of
from dramaturg.text.words import is_unspaced, length_in_words, words

NOTE = "Stops in the middle of a sentence."
QUOTED_CHARACTERS = 40
# With no other sentence to show that it uses full stops, a line this long is expected to.
LONG_FRAGMENT = 8
# After this many finished sentences or replies, a missing full stop is no matter of style.
SETTLED = 3
# So few words need no full stop, nor does a line this short to a player who types without them.
EXCLAMATION, CHAT_LINE = 2, 25
RECENT = 6
# On the Zipf scale: less than once in ten million words.
RARE_WORD = 2
BARE_SUBJECT = re.compile(r"\b(?:if|when|because|unless|but|whether|while) (?:you|it|there)\Z")
TYPED = re.compile(r"\b(?:i|im|dont|lol)\b(?![.-])")
STOP = re.compile(r"""(?<!\b[A-Z])(?<!\b[MD]r)[.!?]["”*)]{0,3}\s+(?=\S)|[。！？](?=[^。！？])""")
# A smiley, an address or a hashtag.
NO_STOP_AFTER = re.compile(
    r"[:;=]['-]?[DPpOo3]|[xX]D+|D:|</?3+|[oOuU][wW_.][oOuU]|[#@]\w+|(?:https?://|www\.)\S+"
)
LONGEST_ENDING = 200
PAUSE = ",;:，、；："
LIST_ITEM = re.compile(r"\s*(?:[-*•—–~#>]|\d+[.)]|[^:.!?]{1,30}: )")
BARE_NUMBER = re.compile(r"\n *(?:\d{1,2}\.|[-•])\Z")
# An article before a full stop that was added afterwards, or before another paragraph.
GAP = re.compile(r"(?<=[a-z] )(?:(?:the|an|their|your)\.(?![.\w])|(?:the|an?) *(?=\n\n[A-Z\"“*]))")
GAP_CUES = ("the.", " an.", "their.", "your.", "\n\n")


def observe(exchange: Exchange) -> Iterator[Signal]:
    reply = exchange.reply
    text = reply.visible.rstrip()
    if not reply.all_words or NO_STOP_AFTER.fullmatch(text[-LONGEST_ENDING:].rsplit(None, 1)[-1]):
        return
    if (is_sure := _is_surely_cut(text, exchange)) is not None:
        ending = ending_of(span_of(reply.text, text.rfind("\n") + 1, len(text)), QUOTED_CHARACTERS)
        if breakages(exchange).isdisjoint(("loop", "word_salad", "language_changed")):
            yield broken("broken_off", ending, NOTE, is_sure)
    elif any(map(text.__contains__, GAP_CUES)) and (gap := GAP.search(text)):
        ending = ending_of(span_of(reply.text, 0, gap.end()), QUOTED_CHARACTERS)
        if exchange.is_english:
            yield broken("broken_off", ending, NOTE, False)


def _is_surely_cut(text: str, exchange: Exchange) -> bool | None:
    """None if it ends as it should."""
    if text[-1] in "—–-…~" or text.endswith(".."):
        return None
    if BARE_NUMBER.search(text[-8:]):
        return True
    paragraph = text[text.rfind("\n") + 1 :]
    left_open = [mark for mark in unmatched(paragraph) if mark.opens]
    if text[-1].isalnum() or text[-1] in PAUSE:
        is_quotation = any(mark.character in '"“「' for mark in left_open)
        return True if is_quotation else _is_unfinished(text, paragraph, bool(left_open), exchange)
    if not left_open or "stage_direction" in breakages(exchange):
        return None
    if left_open[-1].place == len(paragraph) - 1:
        return True
    # A closing mark at the very end shows only that the marks are muddled.
    return False if text[-1] in ".!?。！？" else None


def _is_unfinished(text: str, line: str, is_open: bool, exchange: Exchange) -> bool | None:
    """For a reply that ends on a word or a comma."""
    *finished, fragment = STOP.split(text)
    fragment = fragment[fragment.rfind("\n") + 1 :].strip()
    if not (tokens := words(fragment)):
        return None
    is_typed = fragment[0].islower() or bool(TYPED.search(text)) or _leaves_off_stops(exchange)
    is_short = len(exchange.reply.all_words) <= EXCLAMATION
    # "Plan A" ends on a letter, and a German sentence may end on "an".
    last = tokens[-1] if exchange.is_english and not fragment.endswith(" A") else ""
    if text[-1] in PAUSE or last in WORDS["never_last"]:
        return None if is_short else not is_typed
    if is_open:
        return False
    if is_typed or is_short or _is_set_out(text, line, exchange):
        return None
    if last in WORDS["seldom_last"] or BARE_SUBJECT.search(fragment[-20:]):
        return bool(finished)
    if _ends_in_mid_word(fragment, exchange):
        return bool(finished)
    if not _uses_stops(exchange, bool(finished)):
        return None
    if len(finished) >= SETTLED:
        return exchange.reply.full_length >= CHAT_LINE
    return False if _wants_a_stop(tokens, fragment, bool(finished), exchange) else None


def _ends_in_mid_word(fragment: str, exchange: Exchange) -> bool:
    last = fragment.split()[-1]
    if not (last.isascii() and last.isalpha() and last.islower()):
        return False
    if not exchange.reply.is_plainly_english or exchange.profile.style.shows(f" {last} "):
        return False
    if len(last) <= 2:
        return last not in WORDS["short"]
    from wordfreq import zipf_frequency

    return zipf_frequency(last, "en") < RARE_WORD


def _wants_a_stop(tokens: list[str], fragment: str, has_others: bool, exchange: Exchange) -> bool:
    """Whether a line that may be whole is still of a sort that would have ended on a full stop."""
    reply, prompt = exchange.reply, exchange.reply.prompt
    is_chat = prompt and _ends_on_a_word(prompt) and reply.full_length < CHAT_LINE
    if is_chat or tokens[-1] in WORDS["often_last"]:
        return False
    if has_others:
        is_clause = length_in_words(tokens) > EXCLAMATION and not is_unspaced(fragment)
        return is_clause or reply.full_length >= LONG_FRAGMENT
    length = 0 if is_unspaced(fragment) else len(tokens)
    return length >= (LONG_FRAGMENT if "," in fragment else LONG_FRAGMENT * 3 // 2)


def _uses_stops(exchange: Exchange, has_others: bool) -> bool:
    """Whether anything shows that this speaker ends its lines with a full stop."""
    style, earlier = exchange.profile.style, exchange.recent(RECENT)[:-1]
    # A long reply that lacks one may have been cut off too.
    if any(_ends_on_a_word(line) and line.full_length < CHAT_LINE for line in earlier):
        return False
    if exchange.profile.brief.voiced or style.samples or style.is_prose or len(earlier) >= SETTLED:
        return True
    # People who chat put stops between their sentences, and often none after the last.
    is_written = exchange.profile.character.description or exchange.reply.is_prose
    return has_others and bool(is_written or exchange.reply.full_length >= 2 * CHAT_LINE)


def _ends_on_a_word(line: Utterance) -> bool:
    return line.text.rstrip()[-1:].isalnum()


def _leaves_off_stops(exchange: Exchange) -> bool:
    """Whether the writer's lines, or without any most of the earlier replies, end on a word."""
    if samples := exchange.profile.style.samples:
        return any(map(_ends_on_a_word, samples))
    ends = list(map(_ends_on_a_word, exchange.recent(RECENT)[:-1]))
    return len(ends) > 1 and 2 * sum(ends) > len(ends)


def _is_set_out(text: str, line: str, exchange: Exchange) -> bool:
    """Whether the last line is an item, a field, a verse or a signature, which need no stop."""
    if line == text:
        return False
    before = text[: -len(line) - 1]
    follows_open_line = before[-1:].isalnum() or before[-1:] in tuple(PAUSE)
    is_whole_line = not STOP.search(line.lstrip("0123456789. "))
    is_status = "status" in exchange.profile.style.wishes
    return is_status or (is_whole_line and (follows_open_line or bool(LIST_ITEM.match(line))))


CHECK = EachReply(CheckSpec("cut_offs", ("broken_off",)), observe)
