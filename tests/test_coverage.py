"""A gate does not pass on what it did not check."""

import sqlite3
from xml.etree import ElementTree

import pytest
from support.builders import BROM, chat, run_command, write_lines
from support.server import Raw, completion

import dramaturg
from dramaturg import InputError

FINE = chat("Any family?", "One daughter. Ilse.")
GERMAN = "Ich habe leider keine Ahnung, wovon du da eigentlich sprichst, mein Freund."
MIXED = [FINE, *(chat("Was kostet das Schwert?", GERMAN, id=str(n)) for n in range(9))]


def junit(run):
    return ElementTree.fromstring(run_command("export", run, "--as", "junit").stdout).attrib


@pytest.mark.parametrize("kind", ["secret_revealed", "rule_broken", "stage_direction"])
def test_a_limit_with_nothing_to_check_against_fails(kind):
    run = dramaturg.score(FINE, BROM, forbid=kind, out="run")
    [breach] = run.breaches
    assert breach.message.startswith(f"{kind}: nothing to check against")
    assert junit("run")["failures"] == "1"


def test_one_character_with_a_secret_is_enough():
    cast = [BROM | {"secrets": ["Brom stole the crown."]}, {"name": "Ida"}]
    logs = [FINE | {"character": name} for name in ("Brom", "Ida")]
    assert not dramaturg.score(logs, cast, forbid="secret_revealed").breaches


@pytest.mark.parametrize(
    "limit", [{"forbid": "contradicted"}, {"minimum": "factuality=0.1"}, {"fail_on": "error"}]
)
def test_a_limit_fails_if_most_replies_could_not_be_read(limit):
    [breach] = dramaturg.score(MIXED, BROM, **limit).breaches
    assert "not checked in 9 of 10 replies" in breach.message
    assert not dramaturg.score(FINE, BROM, **limit).breaches


def test_an_exact_rule_needs_no_model_unless_it_has_a_condition():
    plain, conditional = (
        dramaturg.score(MIXED, BROM | {"hints": [hint]}, text_only=True, forbid="rule_broken")
        for hint in ({"never_say": "okay"}, {"never_say": "okay", "when": "insulted"})
    )
    assert (plain.gate_failed, conditional.gate_failed) == (False, True)


@pytest.mark.parametrize(
    "options",
    [
        {"forbid": "unnatural"},
        {"forbid": "contradicted", "text_only": True},
        {"forbid": "rule_broken", "metrics": "naturalness", "text_only": True},
    ],
)
def test_a_kind_that_no_active_check_can_find_is_refused(options):
    with pytest.raises(InputError, match="no active check can find"):
        dramaturg.score(FINE, BROM, **options)


def test_fail_on_error_lets_warnings_pass(tmp_path):
    def status(reply, severity):
        logs = write_lines(tmp_path / "logs.jsonl", [chat("Well?", reply, character="Brom")])
        return run_command("score", logs, "--text-only", "--fail-on", severity).returncode

    stock = "Well, well, well. Only time will tell."
    assert [status(stock, "error"), status(stock, "warning"), status("<|im_end|>", "error")] == [
        0,
        1,
        1,
    ]


def test_compare_and_junit_fail_on_replies_that_were_not_read():
    before = dramaturg.score([FINE | {"id": str(n)} for n in range(10)], BROM, out="before")
    after = dramaturg.score(MIXED, BROM, out="after")
    comparison = dramaturg.compare(before, after)
    assert comparison.gate_failed
    assert "In AFTER, for Brom, naturalness was not checked in 9 of 10" in comparison.problems[0]
    assert (junit("before")["failures"], junit("after")["failures"]) == ("0", "1")


@pytest.mark.parametrize("limit", [{}, {"fail_on": "error"}])
def test_an_unfinished_run_is_never_green(limit):
    dramaturg.score([FINE, FINE | {"id": "b"}], BROM, text_only=True, out="run", **limit)
    with sqlite3.connect("run/run.sqlite") as db:
        db.execute("UPDATE conversations SET scored = 0 WHERE id = 'b'")
    db.close()
    assert junit("run")["errors"] == "1"
    assert dramaturg.load("run").gate_failed == bool(limit)


def test_a_gate_says_when_every_call_was_refused(serve):
    server = serve(lambda call: Raw(completion("", "content_filter")))
    run = dramaturg.play(
        BROM,
        actor=server.model(),
        conversations=1,
        turns=1,
        text_only=True,
        minimum="naturalness=0.1",
    )
    messages = [breach.message for breach in run.breaches]
    assert "Brom: naturalness was not measured: every reply failed" in messages


def test_an_interview_with_refusals_is_no_worse_than_itself(serve):
    def script(call):
        refuses = not call.schema and call.number % 3 == 0
        return Raw(completion("", "content_filter")) if refuses else None

    model = serve(script).model()
    run = dramaturg.interview(BROM, actor=model, judge=model, scale="type")
    assert run.characters[0].set_aside["refused"] > 10
    assert not dramaturg.compare(run, run).gate_failed


@pytest.mark.parametrize(
    "limit",
    [
        {"forbid": "stock_phrase"},
        {"forbid": "hedging"},
        {"fail_on": "error"},
        {"minimum": "naturalness=0.1"},
    ],
)
def test_phrase_lists_pass_no_language_that_they_lack(limit):
    [breach] = dramaturg.score(MIXED, BROM, text_only=True, **limit).breaches
    assert "9 of 10 replies: there is no phrase list" in breach.message
    assert not dramaturg.score(FINE, BROM, text_only=True, **limit).breaches


def test_a_bundled_or_given_list_covers_its_language(tmp_path):
    options = {"text_only": True, "forbid": "assistant_talk"}
    assert not dramaturg.score(chat("你好吗？", "还行，今天的生意不错。"), BROM, **options).breaches
    (german := tmp_path / "german.yaml").write_text("assistant_talk: [Wie kann ich helfen]")
    assert not dramaturg.score(MIXED, BROM, phrases=german, **options).breaches
    before, after = (dramaturg.score(logs, BROM, text_only=True) for logs in (FINE, MIXED))
    assert "no phrase list" in dramaturg.compare(before, after).problems[0]


def test_one_conversation_gets_no_interval_but_keeps_its_fields():
    run = dramaturg.score(FINE, BROM, text_only=True)
    shown, estimate = " ".join(run._repr_html_().split()), run.scores["naturalness"]
    assert ("too few for an interval" in shown, f"{estimate.low:.2f}–" in shown) == (True, False)
    assert estimate.low < estimate.high


@pytest.mark.parametrize("limit", [{"fail_on": ""}, {"forbid": [""]}, {"minimum": ""}])
def test_an_empty_limit_is_refused(limit):
    with pytest.raises(InputError, match="is empty"):
        dramaturg.score(FINE, BROM, text_only=True, **limit)


def test_runs_in_which_nothing_was_measured_pass_nothing():
    run = dramaturg.score(FINE, BROM, text_only=True, metrics="factuality")
    assert "no metric was measured" in dramaturg.compare(run, run).problems[0]
    assert 'failures="1"' in "".join(dramaturg.export(run, "junit"))


@pytest.mark.parametrize(("sound", "fails"), [(3, True), (40, False)])
def test_too_many_skipped_rows_fail_a_gate(tmp_path, sound, fails):
    logs = write_lines(tmp_path / "logs.jsonl", [FINE] * sound)
    logs.write_text(logs.read_text() + '{"messages": [\n')
    run = dramaturg.score(logs, BROM, text_only=True, skip_bad_rows=True, fail_on="error")
    assert (run.gate_failed, dramaturg.compare(run, run).gate_failed) == (fails, fails)


def test_one_characters_junit_is_not_green_for_a_typo_or_an_unfinished_run():
    dramaturg.score([FINE, FINE | {"id": "b"}], BROM, text_only=True, out="run")
    with pytest.raises(InputError, match="only of Brom"):
        dramaturg.export("run", "junit", character="Bromm")
    with sqlite3.connect("run/run.sqlite") as db:
        db.execute("UPDATE conversations SET scored = 0 WHERE id = 'b'")
    db.close()
    assert 'errors="1"' in "".join(dramaturg.export("run", "junit", character="Brom"))
