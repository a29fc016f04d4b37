"""What a build's log shows, where there is no colour to set things apart."""

from support.builders import chat, run_command, write_lines

from dramaturg.core.results import Estimate
from dramaturg.reports.terminal import estimate_cell


def test_an_interval_stands_apart_from_its_value():
    rise = Estimate(0.04, 0.01, 0.12, 70)
    assert estimate_cell(rise, ".0%").plain == "4% (1%–12%)"
    assert estimate_cell(rise, "+z.2f").plain == "+0.04 (+0.01 to +0.12)"


def test_a_gate_says_that_it_passed_and_a_reason_is_given_once(tmp_path):
    brom = {"name": "Brom", "facts": ["Brom is 90."]}
    logs = write_lines(tmp_path / "logs.jsonl", [chat("Busy?", "Always.", character=brom)])
    printed = " ".join(
        run_command("score", logs, "--text-only", "--fail-on", "error").stdout.split()
    )
    assert "Gate passed." in printed
    assert "Factuality, Coherence, 1 reply not fully measured" in printed
