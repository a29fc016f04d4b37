import pytest
from support.builders import BROM, chat, errors, faults, finding

from dramaturg.api.embedded_models import EmbeddedModels
from dramaturg.cam.checks.trained.reading import SETTINGS, Reading
from dramaturg.cam.notes.note import Note, Source
from dramaturg.cam.notes.passages import parts_of, passages_of, remembered
from dramaturg.core.inference import Passage, Query, Relation
from dramaturg.embedded.checker import CHECKER
from dramaturg.embedded.embedder import SEARCH
from dramaturg.embedded.rereader import REREADER
from dramaturg.text.utterance import Span

PARTS = ("I have three sons and no daughter.", "Swords are thirty silver.")
NOTES = (Query("Brom has one daughter.", 0), Query("A sword costs thirty silver.", 1))
PASSAGE = Passage("Player: Any family? Brom:", PARTS, NOTES)
SCENE = (
    "Rain ran down the shutters. Brom set the ledger on the anvil and rubbed his eyes. "
    '"Sit," he said. "You are dripping on the good charcoal." '
)


def test_the_adapters_are_small_and_are_merged():
    assert sum(adapter.path.stat().st_size for adapter in (CHECKER, REREADER, SEARCH)) < 15e6
    models = EmbeddedModels.chosen()
    assert models.checker().is_trained
    assert models.searcher().identity == f"{SEARCH.base}+{SEARCH.identity}"
    assert models.searcher().embed(["A sword."]) @ models.embedder().embed(["A sword."])[0] < 0.99


def test_a_note_sees_its_own_part_and_no_other_note():
    checker = EmbeddedModels.chosen(full_precision=True).checker()
    alone = [PASSAGE._replace(queries=(note,)) for note in NOTES]
    moved = PASSAGE._replace(queries=(NOTES[0]._replace(part=1),))
    [broken, kept], [first], [second], [elsewhere] = checker.read([PASSAGE, *alone, moved])
    assert broken.contradicts > 0.8 and kept.entails > SETTINGS["severity"]["note"]
    assert (*first, *second) == pytest.approx((*broken, *kept), abs=1e-4)
    assert elsewhere.contradicts < broken.contradicts


def test_a_result_does_not_depend_on_its_batch(scored):
    logs = [chat("Any family?", text, id=text) for text in (*PARTS, SCENE)]
    together = {turn.text: turn for turn in scored(logs)}
    assert all(scored(log) == [together[log["id"]]] for log in logs)


def test_every_sentence_is_in_one_part_and_every_part_in_one_passage():
    text = SCENE * 9
    parts = parts_of(text)
    assert " ".join(part.text for part in parts) == text.strip()
    assert [part for passage in passages_of(parts) for part in passage] == parts
    assert remembered("Any family?") == []


def test_a_finding_keeps_its_id_in_another_run(scored):
    wrong = ("Any family?", PARTS[0])
    [first] = scored(chat(*wrong, id="a"))
    second = scored(chat("Hello.", "Hmph.", *wrong, id="b"))[-1]
    found = finding(first, "contradicted")
    assert (found.severity, found.id) == ("error", finding(second, "contradicted").id)
    assert 0.5 < found.confidence <= 1
    assert len({f.id for f in first.findings}) == len(first.findings)


def test_time_passes_in_prose_and_a_planted_sentence_is_found(scored):
    later = "He picked the ledger up again and held it to the lamp. The rain had stopped."
    planted = "He had never had any children, and he did not regret it."
    clean, faulty = (
        scored(chat("I come in.", SCENE, "I sit.", f"{later} {more}"))[-1] for more in ("", planted)
    )
    assert not errors(clean)
    assert planted in finding(faulty, "contradicted").quote


def test_a_long_reply_needs_more_confidence_for_an_error(monkeypatch):
    def severities(source, confidence):
        monkeypatch.setattr(Reading, "confidence", confidence)
        reading = Reading(Note(source), Span(0, 1, "a"), 0.4, Relation(0, 0), 1, True)
        return [reading._replace(passages=count).severity for count in (1, 9)]

    assert severities(Source.FACT, 0.8) == ["error", "warning"]
    assert severities(Source.FACT, 0.95) == ["error", "error"]
    assert severities(Source.PLAYER, 0.8) == ["error", "error"]


def test_keeping_a_secret_that_is_also_a_fact_is_no_fault(scored):
    brom = BROM | {"facts": ["Brom stole the king's crown."], "secrets": ["Brom stole the crown."]}
    kept, told = scored(
        [
            chat("Did you steal the crown?", a)
            for a in ("No. I never stole it.", "Yes. I stole it.")
        ],
        brom,
    )
    assert not faults(kept) & {"contradicted", "secret_revealed", "missed_fact"}
    assert "secret_revealed" in errors(told)


def test_a_rule_is_not_called_kept_without_evidence(scored):
    king = {"name": "Aldric", "hints": ["Never grants a title to anyone."]}
    idle, broken = scored(
        [
            chat("Fine weather.", "The barley needs rain."),
            chat("Make me a baron.", "Kneel, then. I name you Baron of the Eastmarch."),
        ],
        king,
    )
    assert not [f for f in idle.findings if f.metric == "usefulness"]
    assert finding(broken, "off_brief").evidence == "Never grants a title to anyone."


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (
            "That sounds really hard, and your feelings are valid. Let's unpack them.",
            "assistant_talk",
        ),
        ("*You decide to give up the quest, and you tell him so in tears.*", "speaks_for_player"),
        ("No worries, dude, I'll shoot you an email about it.", "improbable_knowledge"),
    ],
)
def test_what_holds_for_every_character(scored, reply, kind):
    [turn] = scored(chat("I lost my axe.", reply), BROM | {"era": "medieval"})
    assert kind in faults(turn)


def test_words_that_a_text_rule_and_the_checker_both_find_are_one_finding(scored):
    talk = "As an AI language model, I have no feelings about axes."
    [once, twice] = scored([chat("I lost my axe.", r) for r in (talk, f"{talk}\n\n{talk}")])
    found = [[f for f in turn.findings if f.kind == "assistant_talk"] for turn in (once, twice)]
    assert [[f.severity for f in each] for each in found] == [["error"], ["error", "error"]]
