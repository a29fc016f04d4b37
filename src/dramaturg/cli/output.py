"""Prints a result for a person or for a program."""

from typing import Any


def finish(result: Any, as_json: bool) -> None:
    from dramaturg.reports import exports, score_terminal, terminal

    if as_json:
        print(exports.json_text(result.to_dict(), indent=2))
    else:
        score_terminal.show(result, terminal.console())
