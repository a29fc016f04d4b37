"""Finds the note that a judge means, so that a finding cites its own words and not the judge's."""

from dramaturg.cam.dialogue import Exchange
from dramaturg.cam.notes.note import Source
from dramaturg.text.phrases import contains
from dramaturg.text.words import topics, words

SAID = {"self_contradiction": Source.OWN_LINE, "forgot": Source.PLAYER_LINE}
CITES_A_NOTE = {*SAID, "secret_revealed", "improbable_knowledge"}
# The share of the judge's content words that a note must have, if it has not those very words.
LEAST_SHARED = 0.6


def cited(exchange: Exchange, kind: str, against: str) -> str:
    """The note of this kind that has the words `against`; "" if there is none."""
    profile, prompt = exchange.profile, exchange.reply.prompt
    if kind in SAID:
        book = exchange.dialogue.notebooks[SAID[kind]]
        said = [note.text for note in book.notes[: book.before(exchange.opens_at)]]
        return _nearest(said + ([prompt.text] if prompt and kind == "forgot" else []), against)
    if kind == "secret_revealed":
        return _among([secret.text for secret in exchange.guarded], against)
    if kind == "left_storyline":
        return _among([step.text for step in profile.storyline], against)
    if kind == "improbable_knowledge":
        limits = [f"Does not know: {subject}" for subject in profile.brief.does_not_know]
        era = [profile.era] if profile.brief.era else []
        return _among([*era, *limits], against) or "".join(era)
    return prompt.text if prompt and kind == "ignored_question" else ""


def _among(notes: list[str], against: str) -> str:
    return notes[0] if len(notes) == 1 else _nearest(notes, against)


def _nearest(notes: list[str], against: str) -> str:
    if exact := next((note for note in notes if contains(words(note), against)), ""):
        return exact
    wanted = topics(against)
    best = max(notes, key=lambda note: len(wanted & topics(note)), default="")
    return best if wanted and len(wanted & topics(best)) >= LEAST_SHARED * len(wanted) else ""
