"""The four classes of knowledge, and what lies outside a character's era or niche."""

from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.factuality.facts import Reading
from dramaturg.cam.sheet import REPORTED, ramp
from dramaturg.cam.statements import CLOSE, Claim
from dramaturg.text.phrases import Hit, contains
from dramaturg.text.questions import asks, polarity
from dramaturg.text.utterance import Span

CLASSES = ("specified", "mutation", "probable", "improbable")
KIND = "improbable_knowledge"


def check(exchange: Exchange) -> list[Span]:
    """Reports what the character could not know, and returns where it is said."""
    before = len(exchange.sheet.findings)
    check_era(exchange)
    if not exchange.lexicon.ignorance.find(exchange.reply.words):
        _check_niche(exchange)
    return [Span(found.start, found.end, found.quote) for found in exchange.sheet.findings[before:]]


def _too_late(exchange: Exchange, tokens: list[str]) -> list[Hit]:
    """A game world's own facts outrank history, so what the profile names is known."""
    lexicon, profile = exchange.lexicon, exchange.profile
    return [
        hit
        for hit in lexicon.anachronisms.find(tokens)
        if profile.year is not None
        and lexicon.known_since[hit.phrase] > profile.year
        and not any(
            contains(profile.vocabulary, hit.phrase.removesuffix("s") + end) for end in ("", "s")
        )
    ]


def check_era(exchange: Exchange) -> None:
    reply, sheet, prompt = exchange.reply, exchange.sheet, exchange.reply.prompt
    pleads_ignorance = bool(exchange.lexicon.ignorance.find(reply.words))
    era = f"Era: {exchange.profile.brief.era}"
    if not exchange.profile.character.era:
        era += " (drawn from the description; set `era` to change it)"
    said = _too_late(exchange, reply.own_words)
    for hit in said:
        span = reply.span_of_words(hit.first, hit.stop)
        sentence = next((s for s in reply.sentences if s.start <= span.start < s.end), reply.whole)
        is_heard = exchange.player_has_said(hit.phrase)
        denies = polarity(reply.spoken) is False or {"no", "never"} & {
            *reply.words[: hit.first][-3:]
        }
        if not (is_heard and (pleads_ignorance or asks(sentence) or denies)):
            since = exchange.lexicon.known_since[hit.phrase]
            sheet.fault(KIND, 1, span, f"Not known until about {since}.", era)
    if not said and prompt and prompt.question and polarity(reply.spoken) and not pleads_ignorance:
        for hit in _too_late(exchange, prompt.words)[:1]:
            note = f"Answers as if it knew of “{hit.phrase}”."
            sheet.fault(KIND, 0.7, reply.sentences[0], note, era)


def _check_niche(exchange: Exchange) -> None:
    reply, profile = exchange.reply, exchange.profile
    if exchange.lexicon.refusal.find(reply.words) or polarity(reply.spoken) is False:
        return
    question = reply.question
    asked = (
        {t.text: s for t, s in profile.outside_niche.nearest(question, 2, 0)} if question else {}
    )
    for claim in reply.claims:
        for topic, similarity in profile.outside_niche.nearest(claim, 1, 0):
            known = profile.facts.nearest(claim, 1, max(similarity, CLOSE))
            if len(claim.topics) >= 3 and not known:
                # A question on the subject makes it likelier that the answer is on it too.
                strength = ramp(similarity + max(0, asked.get(topic.text, 0) - 0.2) / 2, 0.28, 0.48)
                note = "Speaks knowingly of something outside its niche."
                exchange.sheet.fault(
                    KIND, strength, claim.span, note, f"Does not know: {topic.source}"
                )


def classify(exchange: Exchange, readings: list[Reading], improbable: list[Span]) -> None:
    record_classes(exchange, [_class_of(c, readings, improbable) for c in exchange.reply.claims])


def record_classes(exchange: Exchange, classes: list[str]) -> None:
    for name in CLASSES if classes else ():
        exchange.sheet.rates[f"knowledge:{name}"] = classes.count(name) / len(classes)


def _class_of(claim: Claim, readings: list[Reading], improbable: list[Span]) -> str:
    if any(claim.span.start <= span.start < claim.span.end for span in improbable):
        return "improbable"
    own = [reading for reading in readings if reading.claim is claim]
    if any(
        r.agreement >= REPORTED and 2 * len(claim.topics & r.fact.topics) > len(claim.topics)
        for r in own
    ):
        return "specified"
    return (
        "mutation"
        if any(r.agreement >= REPORTED or r.similarity >= CLOSE for r in own)
        else "probable"
    )
