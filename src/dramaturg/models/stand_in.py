"""Takes a model's place in a dry run, so that calls and tokens can be counted without any."""

import json
from collections.abc import Mapping
from typing import Any

from dramaturg.core.chat import Completion, Request, estimated_tokens

# About as long as a line of role-play.
FILLER = " ".join(["word"] * 50)


def example_of(schema: Mapping[str, Any]) -> Any:
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: example_of(field) for name, field in schema["properties"].items()}
    if schema["type"] == "array":
        return [example_of(schema["items"])]
    return {"string": FILLER[:80], "boolean": False}.get(schema["type"], schema.get("minimum", 0))


class StandIn:
    async def complete(self, request: Request) -> Completion:
        text = json.dumps(example_of(request.schema)) if request.schema else FILLER
        prompt = sum(estimated_tokens(message.content) + 4 for message in request.messages)
        return Completion(text, prompt, estimated_tokens(text))

    async def close(self) -> None:
        pass
