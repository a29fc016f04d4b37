"""Has the checker read every likely note at once, and the rereader the doubtful ones."""

from collections import Counter
from collections.abc import Iterator, Sequence

from dramaturg.cam.checks.protocol import Models
from dramaturg.cam.checks.trained.reading import SETTINGS, Reading
from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import QUALITIES, STANDING, Note, Source, period_of
from dramaturg.cam.notes.notebook import Touch
from dramaturg.cam.notes.passages import close_up, context_of, passages_of
from dramaturg.cam.notes.search import touched
from dramaturg.core.inference import Entailer, Pair, Passage, Query
from dramaturg.text.utterance import Span, span_of

Asked = list[tuple[Span, Touch]]
BY_PART = STANDING | {Source.FILLER}
READ_ONCE = {Source.CONDITION, *QUALITIES}


def read(
    exchanges: Sequence[Exchange], sources: Sequence[Source], models: Models
) -> list[list[Reading]]:
    checker = models.checker
    assert checker
    plans = [list(_passages(exchange, sources, checker.is_trained)) for exchange in exchanges]
    answers = iter(checker.read([passage for plan in plans for passage, _ in plan]))
    found = [
        [
            Reading(note, span, similarity, relation, len(plan), checker.is_trained)
            for _, asked in plan
            for (span, (note, similarity)), relation in zip(asked, next(answers), strict=True)
        ]
        for plan in plans
    ]
    if models.rereader:
        _reread(exchanges, found, models.rereader)
    return found


def _reread(exchanges: Sequence[Exchange], found: list[list[Reading]], rereader: Entailer) -> None:
    again = [
        (readings, place, _close_up(exchange, readings[place]))
        for exchange, readings in zip(exchanges, found, strict=True)
        for place in _doubtful(readings)
    ]
    seconds = rereader.relate([pair for *_, pair in again])
    for (readings, place, _), second in zip(again, seconds, strict=True):
        readings[place] = readings[place]._replace(second=second)


def context_in(exchange: Exchange) -> str:
    prompt = exchange.reply.prompt
    return context_of(
        prompt.visible if prompt else "", exchange.profile.brief.name, exchange.player
    )


def _passages(
    exchange: Exchange, sources: Sequence[Source], is_trained: bool
) -> Iterator[tuple[Passage, Asked]]:
    reply, name = exchange.reply, exchange.profile.brief.name
    if not (exchange.is_embedded and reply.parts):
        return
    passages = passages_of(reply.parts)
    # A short reply is taken whole, since one sentence of it often takes back another.
    is_whole = is_trained and len(passages) == 1
    notes: dict[Span, list[Touch]] = {part: [] for part in reply.parts}
    for place, touch in _candidates(exchange, is_whole):
        if touch.note.source in sources:
            notes[reply.parts[place]].append(touch)
    context = context_in(exchange)
    for parts in passages:
        asked = [(part, touch) for part in parts for touch in notes[part]]
        queries = [
            Query(
                # A plain model takes "Brom" and "I" for two people.
                note.worded(name) if is_trained else note.text.removeprefix(name).strip(),
                None if is_whole and note.source not in BY_PART else parts.index(part),
            )
            for part, (note, _) in asked
        ]
        whole = span_of(reply.visible, parts[0].start, parts[-1].end)
        for note in _of_a_passage(exchange, sources, is_first=parts is passages[0]):
            asked.append((whole, Touch(note, 0)))
            queries.append(Query(note.worded(name), None))
        yield Passage(context, tuple(part.text for part in parts), tuple(queries)), asked


def _of_a_passage(exchange: Exchange, sources: Sequence[Source], is_first: bool) -> Iterator[Note]:
    prompt = exchange.reply.prompt
    for source in QUALITIES:
        is_moot = source == Source.IGNORES and not (prompt and prompt.visible.strip())
        is_moot |= source == Source.LIFELESS and not is_first
        if source in sources and source not in BY_PART and not is_moot:
            yield Note(source)


def _candidates(exchange: Exchange, is_whole: bool) -> list[tuple[int, Touch]]:
    """The same whichever metrics were asked for, so that leaving one out moves no other."""
    profile, places = exchange.profile, range(len(exchange.reply.parts))
    searched = list(exchange.dialogue.notebooks)
    standing, conditions = [Note(Source.VOICE), Note(Source.PLAYER), Note(Source.FILLER)], []
    if exchange.can_match_sheet:
        searched += profile.notebooks
        conditions = [
            Note(Source.CONDITION, hint.when) for hint in profile.brief.hints if hint.when
        ]
        if period := profile.year is not None and period_of(profile.year):
            standing.append(Note(Source.ERA, period))
    return [
        *touched(exchange, searched, SETTINGS["search"], once=is_whole),
        *((place, Touch(note, 0)) for place in places for note in standing),
        *((0, Touch(note, 0)) for note in dict.fromkeys(conditions)),
    ]


def _doubtful(readings: list[Reading]) -> Iterator[int]:
    """The places of the few notes of each source that look most like being broken."""
    limits = SETTINGS["second_reading"]
    taken: Counter[Source] = Counter()
    for place, reading in sorted(enumerate(readings), key=lambda entry: -entry[1].breach):
        source = reading.note.source
        has_room = taken[source] < limits["of_a_source"] * reading.passages**0.5
        if source not in READ_ONCE and has_room and reading.breach >= limits["least"]:
            taken[source] += 1
            yield place


def _close_up(exchange: Exchange, reading: Reading) -> Pair:
    reply, name = exchange.reply, exchange.profile.brief.name
    line, place = reply.prompt.visible if reply.prompt else "", reply.parts.index(reading.span)
    premise = close_up(line, name, exchange.player, reply.parts, place, reading.note.source)
    return Pair(premise, reading.note.worded(name))
