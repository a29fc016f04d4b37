"""Writes commands.md from the commands themselves."""

from pathlib import Path

import typer

from dramaturg.cli.commands import app

PAGE = Path(__file__).with_name("commands.md")


def page():
    group = typer.main.get_command(app)
    root = typer.Context(group, info_name="dramaturg", terminal_width=100)
    parts = ["# Commands\n\n`dramaturg --install-completion` adds completion to your shell.\n"]
    for name, command in group.commands.items():
        text = command.get_help(typer.Context(command, root, info_name=name))
        parts.append(f"## {name}\n\n```text\n{text}\n```\n")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
