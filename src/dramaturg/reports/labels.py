"""The words and number formats that the terminal and the page share."""

import json
import re
from typing import Any

from dramaturg.cam.faults import FAULTS, REMARKS
from dramaturg.core.results import Estimate, Finding

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
FEWEST_FOR_AN_INTERVAL = 2
RATES = {
    "false_replies": "Replies that contradict a fact",
    "facts_used": "Facts used when the question called for them",
    "facts_used_correctly": "Of those, used correctly",
    "facts_retrieved": "Facts called for that the game retrieved",
    "quotes_found": "Verdicts whose quotes are all in the reply",
    "replies_reread": "Replies that the judge reread",
    "findings_confirmed": "Findings that it confirmed",
    "findings_cleared": "Findings that it cleared",
    "doubts_promoted": "Doubts that it made findings",
    "secrets_kept": "Replies that keep every secret",
    "addresses_player": "Replies that address the player",
    "lexical_diversity": "Different words in each 20",
    "knowledge:specified": "Claims that the writer specified",
    "knowledge:mutation": "Claims that border on a specified fact",
    "knowledge:probable": "Claims that such a character could make",
    "knowledge:improbable": "Claims outside the era or niche",
}


def kind_title(kind: str) -> str:
    known = FAULTS.get(kind) or REMARKS.get(kind)
    return known.title if known else score_title(kind)


def rate_title(name: str) -> str:
    group, _, member = name.partition(":")
    named = {"policy": f"Adherence to policy “{member}”", "probe": f"Probes passed: {member}"}
    return RATES.get(name) or named.get(group, name)


def score_title(name: str) -> str:
    return "CAM" if name == "cam" else (name[:1].upper() + name[1:]).replace("_", " ")


def number(value: float | None, form: str = ".2f") -> str:
    return "–" if value is None else f"{value:{form}}"


def interval(estimate: Estimate | None, form: str = ".2f") -> str:
    """Nothing for one conversation, whose interval is nearly the whole scale."""
    if estimate is None or estimate.n < FEWEST_FOR_AN_INTERVAL:
        return ""
    is_signed = estimate.low < 0 or "+" in form
    return f"{estimate.low:{form}}{' to ' if is_signed else '–'}{estimate.high:{form}}"


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def signature_line(signature: dict[str, object]) -> str:
    values = (",".join(v) if isinstance(v, list) else v for v in signature.values())
    return "|".join(f"{key}:{v}" for key, v in zip(signature, values, strict=True) if v is not None)


def settings_line(settings: dict[str, Any]) -> str:
    return ", ".join(f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in settings.items())


def by_kind(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {kind.replace('_', ' ')}" for kind, count in counts.items())


def explanation(finding: Finding) -> str:
    """The note, unless it only repeats the title, and the evidence."""
    note = "" if finding.note.rstrip(".") == kind_title(finding.kind) else finding.note
    return f"{note} [{finding.evidence}]".strip() if finding.evidence else note


def harmless(text: str) -> str:
    """Without the characters that would move the cursor, recolour or reorder a terminal."""
    return CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))
