"""RPBench-Auto's personas and scenes."""

from collections.abc import Iterator
from typing import Any

from dramaturg.core.character import Character
from dramaturg.core.record import validated
from dramaturg.formats.items import FileItem
from dramaturg.formats.readers.cards import SEPARATOR
from dramaturg.formats.records import Fields, RecordReader, paragraphs
from dramaturg.formats.source import SourceFile

PROFILE_TEXTS = ("title", "short_definition_text", "description", "long_definition_text")


class RpBench(RecordReader):
    name = "RPBench"
    keys = ("npc_profile", "conversation")

    def convert(self, record: Fields, place: str, source: SourceFile) -> Iterator[FileItem]:
        profile = record["npc_profile"]
        fields: Fields = {
            # A persona and its scene share an id, and are one unit in the statistics.
            "id": f"rpbench-{record['id']}",
            "greeting": "\n".join(record["conversation"][0]["sentences"]),
        }
        if "progression" in record:
            traits = (
                f"{key.replace('_', ' ').capitalize()}: {_prose(value)}"
                for key, value in profile.items()
                if key != "name"
            )
            scene = {
                "description": paragraphs(record["background"], record["plot_recap"]),
                "storyline": [
                    line.strip("-* ")
                    for line in record["objectives"].splitlines()
                    if line.strip("-* ")
                ],
                "ends_when": record["progression"],
                "status": record["npc_status"],
            }
            fields |= {"name": profile["name"], "description": "\n".join(traits), "scene": scene}
        else:
            definition = SEPARATOR.sub("\n", profile.get("definition_text") or "")
            fields |= {
                "name": profile["name_text"],
                "description": paragraphs(*map(profile.get, PROFILE_TEXTS), definition),
                "system_prompt": f"{{{{original}}}} {record['background']}",
            }
        yield validated(Character, fields)


def _prose(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key.replace('_', ' ')}: {_prose(item)}" for key, item in value.items())
    return ", ".join(map(_prose, value)) if isinstance(value, list) else str(value)
