import re
import runpy
import shlex
import tomllib
from pathlib import Path

import pytest
import typer

import dramaturg
from dramaturg.cam.faults import FAULTS
from dramaturg.cli.commands import app
from dramaturg.models.catalogue import Catalogue

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def blocks(page, language):
    return re.findall(
        rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL
    )


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_command_reference_is_current():
    script = runpy.run_path(ROOT / "docs/write_commands.py")
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"]()


def test_links_lead_somewhere():
    for page in [*PAGES, ROOT / "CHANGELOG.md"]:
        links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
        for path, anchor in links:
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            assert not anchor or anchor in anchors(target), (page.name, path, anchor)


def test_the_readme_has_the_measured_figures():
    readme, validity = (
        set(re.findall(r"\d+ of \d+, \d+%", (ROOT / page).read_text(encoding="utf-8")))
        for page in ("README.md", "docs/validity.md")
    )
    assert readme
    assert readme <= validity


def test_every_command_is_a_function():
    assert set(typer.main.get_command(app).commands) <= set(dir(dramaturg))


@pytest.mark.parametrize("page", ["README.md", "docs/cam.md", "docs/gate.md", "docs/extending.md"])
def test_python_examples_run(page, believable):
    Path("brom.yaml").write_text(blocks("docs/cam.md", "yaml")[0])
    Path("logs.jsonl").write_text(blocks("docs/cam.md", "json")[0])
    assert blocks(page, "python")
    for code in blocks(page, "python"):
        exec(code, names := {})
        for test in (value for name, value in names.items() if name.startswith("test_")):
            test(believable)


def test_shell_examples_parse():
    commands = typer.main.get_command(app).commands
    lines = [
        line
        for page in PAGES
        for block in blocks(page, "sh")
        for line in block.splitlines()
        if line.startswith("dramaturg ")
    ]
    assert lines
    for _, name, *arguments in (shlex.split(line, comments=True) for line in lines):
        commands[name].make_context(name, arguments)


def test_the_provider_example_plays(monkeypatch):
    Path("my_package.py").write_text(blocks("docs/extending.md", "python")[1])
    Path("my_package-1.dist-info").mkdir()
    [(group, names)] = tomllib.loads(blocks("docs/extending.md", "toml")[0])["project"][
        "entry-points"
    ].items()
    Path("my_package-1.dist-info/METADATA").write_text("Name: my_package\nVersion: 1\n")
    Path("my_package-1.dist-info/entry_points.txt").write_text(f"[{group}]\nshout={names['shout']}")
    monkeypatch.syspath_prepend(Path.cwd())
    run = dramaturg.play({"name": "Sam"}, actor="shout:x", conversations=1, text_only=True)
    assert run.turns == 6
    assert all(turn.text == turn.prompt.upper() for turn in run.each_turn())


def test_the_settings_example_is_valid():
    Path("dramaturg.toml").write_text(blocks("docs/models.md", "toml")[0])
    assert Catalogue().resolve("game").is_stateful


def test_the_documented_weights_are_the_real_ones():
    rows = re.findall(
        r"\| ((?:`\w+`,? )+)\| ([\d.]+)†? \|", (ROOT / "docs/cam.md").read_text(encoding="utf-8")
    )
    documented = {
        kind: float(weight) for kinds, weight in rows for kind in re.findall(r"\w+", kinds)
    }
    assert documented == {kind: fault.weight for kind, fault in FAULTS.items()}
