"""We replace only what we wrote, reading writes nothing, and an exit status means what it says."""

import os
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest
from support.builders import BROM, COMMAND, chat, write_lines

import dramaturg
from dramaturg import InputError
from dramaturg.runs import store

VOTES = "model_a,model_b,winner\nx,y,x\nx,y,y\n"
LOGS = [chat(f"{n}?", "As an AI, no.") for n in range(3)]


@pytest.fixture
def run():
    return dramaturg.score(LOGS, BROM, text_only=True, out="run")


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


WRITERS = {
    "v/leaderboard.csv": lambda: dramaturg.leaderboard("v/leaderboard.csv", out="v"),
    "v/leaderboard_for_display.csv": lambda: dramaturg.leaderboard("votes.csv", out="v"),
    "v/comparison.md": lambda: dramaturg.compare("run", "run", out="v"),
    "v/comparison.xml": lambda: dramaturg.compare("run", "run", out="v"),
    "v/report.html": lambda: dramaturg.score(LOGS, text_only=True, out="v"),
    "run/report.html": lambda: dramaturg.report("run"),
    "cast.yaml": lambda: dramaturg.report("run", out="cast.yaml"),
    "run/run.sqlite": lambda: dramaturg.report("run", out="run/run.sqlite"),
    "labels.csv": lambda: dramaturg.fidelity("ratings.csv", "labels.csv", out="labels.csv"),
    "ann.yaml": lambda: dramaturg.brief(["ann.yaml", BROM], out="ann.yaml"),
}


@pytest.mark.parametrize("name", WRITERS)
def test_a_users_file_is_never_replaced(run, name):
    Path("v").mkdir()
    Path("votes.csv").write_text(VOTES)
    Path("ann.yaml").write_text("name: Ann\n")
    Path("ratings.csv").write_text("character,dimension,score\nBrom,E/I,80\n")
    Path("labels.csv").write_text("character,type\nBrom,ESTJ\n")
    if name.endswith(".html") or not Path(name).exists():
        Path(name).write_text(VOTES)
    before = snapshot()
    with pytest.raises(InputError, match=f"{name}.*another --out"):
        WRITERS[name]()
    assert snapshot() == before


@pytest.mark.parametrize("name", ["comparison.html", "comparison.md"])
def test_our_own_output_is_replaced_until_it_is_edited(run, name):
    for margin in (0.02, 0.4):
        dramaturg.compare(run, run, out="v", margin=margin)
    dramaturg.compare(run, dramaturg.score(LOGS[:2], BROM, text_only=True), out="v")
    path = Path("v", name)
    path.write_text(edited := f"Ship it.\n{path.read_text(encoding='utf-8')}", encoding="utf-8")
    with pytest.raises(InputError, match="edited"):
        dramaturg.compare(run, run, out="v")
    assert path.read_text(encoding="utf-8") == edited


def test_a_page_from_before_seals_is_ours(run):
    page = run.report_path.read_text(encoding="utf-8")
    run.report_path.write_text(page.rpartition("<!--")[0], encoding="utf-8")
    assert dramaturg.report(run).read_text(encoding="utf-8") == page


@pytest.mark.parametrize("name", ["comparison.md", "comparison.xml", "leaderboard.csv"])
@pytest.mark.parametrize("edit", ["", "at once", "later"])
def test_what_0_2_wrote_beside_a_page_is_ours_until_it_is_edited(run, name, edit):
    released = Path(__file__).parent / "released/output-0.2"
    shutil.copytree(released, "v", copy_function=shutil.copyfile)
    path, unsealed = Path("v", name), run.report_path.read_text("utf-8").rpartition("<!--")[0]
    path.with_suffix(".html").write_text(unsealed, encoding="utf-8")
    Path("votes.csv").write_text(VOTES)
    write = WRITERS["v/comparison.md" if "comparison" in name else "v/leaderboard_for_display.csv"]
    old = path.read_bytes() + b"Ship it.\n" * (edit == "at once")
    path.write_bytes(old)
    os.utime(path, (0, path.stat().st_mtime + 600 * (edit == "later")))
    with pytest.raises(InputError, match="edited") if edit else nullcontext():
        write()
    assert (path.read_bytes() == old) == bool(edit)


def without_privileges(*arguments):
    """Root may write anywhere, unless it gives that up."""
    is_root = os.geteuid() == 0
    if is_root and not shutil.which("setpriv"):
        pytest.skip("needs setpriv, to make root heed a file's mode")
    prefix = ["setpriv", "--bounding-set=-dac_override"] * is_root
    return subprocess.run([*prefix, *COMMAND, *arguments], capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("was_killed", [False, True])
def test_a_read_only_run_is_read_whole(run, was_killed):
    with store.writing(run.path) as live:
        with live.db:
            live.set("notes", {"the last thing stored": 0})
        if was_killed:
            shutil.copytree("run", "kept", ignore=shutil.ignore_patterns("*-shm"))
    if not was_killed:
        shutil.copytree("run", "kept")
    for path in (*Path("kept").iterdir(), Path("kept")):
        path.chmod(0o555)
    names = sorted(Path("kept").iterdir())
    assert len(without_privileges("export", "kept").stdout.splitlines()) == 3
    assert '"verdict"' in without_privileges("compare", "kept", "kept", "--json").stdout
    page = Path(without_privileges("report", "kept").stdout.strip())
    assert "the last thing stored" in page.read_text(encoding="utf-8")
    assert sorted(Path("kept").iterdir()) == names


def status_and_message(output, *arguments):
    done = subprocess.run([*COMMAND, *arguments], stdout=output, stderr=subprocess.PIPE, text=True)
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["export", "run"], 0),
        (["score", "run", "--text-only"], 0),
        (["score", "run", "--text-only", "--json", "--forbid", "assistant_talk"], 1),
    ],
)
def test_a_closed_pipe_leaves_the_status_alone(run, arguments, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert status_and_message(pipe, *arguments) == (status, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [["export", "run"], ["score", "run", "--text-only"], ["-h"]])
def test_a_full_disk_behind_the_output_is_one_line(run, arguments):
    with Path("/dev/full").open("w") as full:
        message = "Error: Could not write the output: No space left on device.\n"
        assert status_and_message(full, *arguments) == (3, message)


INTERRUPTED_IMPORT = """
import sys
class Interrupt:
    def find_spec(self, name, *_):
        if name == "{module}":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt())
from dramaturg.cli import main
main()
"""


@pytest.mark.parametrize("module", ["lazy_loader", "typer", "pydantic"])
def test_ctrl_c_at_start_up_is_a_clean_stop(module):
    logs = write_lines(Path("logs.jsonl"), LOGS)
    command = [sys.executable, "-c", INTERRUPTED_IMPORT.format(module=module), "score", logs]
    done = subprocess.run([*command, "--text-only"], capture_output=True, text=True)
    assert (done.returncode, done.stderr.strip()[:8]) == (3, "Stopped.")
