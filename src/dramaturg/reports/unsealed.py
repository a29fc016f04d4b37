"""Knows the output of 0.1 and 0.2, which has no seal, by its form."""

import re
from pathlib import Path

HEADER = '<body>\n<header>\n  <strong class="brand">Dramaturg</strong>'
_CELL = r'(?:"[^"]*")+|[^,"\n]*'
FORMS = {
    "comparison.md": (
        r"## (?:Worse|Better|The same|Inconclusive).*\n"
        r"(?:(?:(?:- |### )`[^`\n]*`|\| .* \||\d+ more are in comparison\.html\.)?\n)+"
    ),
    "comparison.xml": (
        r'<\?xml .*\?>\n<testsuite name="dramaturg" (?s:(?!.*<!--).*)(?:</testsuite>|/>)\n'
    ),
    "leaderboard.csv": (
        r"model,beautiful_name,win_rate_character,win_rate_scene,win_rate_avg\n"
        rf"(?:(?:(?:{_CELL}),){{2}}[\d.e-]*,[\d.e-]*,[\d.e-]*\n)+"
    ),
    "leaderboard_for_display.csv": (
        rf"Rank,Model,Character,Scene,Avg\. Win Rate\n(?:\d+,(?:{_CELL})(?:,[\d.%]*){{3}}\n)+"
    ),
}
# A file that was changed this long before or after its page was not written with it.
TOGETHER_SECONDS = 10


def is_our_page(text: str) -> bool:
    return HEADER in text and text.endswith("</html>") and "<!-- Written by" not in text


def was_written_with(page: Path, path: Path, text: str) -> bool:
    """Whether `path` is as the release that wrote `page` left it."""
    is_of_its_time = abs(path.stat().st_mtime - page.stat().st_mtime) < TOGETHER_SECONDS
    return is_of_its_time and path.name in FORMS and bool(re.fullmatch(FORMS[path.name], text))
