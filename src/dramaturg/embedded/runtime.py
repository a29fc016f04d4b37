"""Loads a prepared model."""

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

import onnxruntime
from tokenizers import Tokenizer

from dramaturg.core.errors import InputError
from dramaturg.embedded.prepare import GRAPH_FILE


class Loaded(NamedTuple):
    config: dict[str, Any]
    tokenizer: Any
    session: Any


def core_count() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def load(prepared: Path, threads: int) -> Loaded:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Idle threads would otherwise spin, and starve another model in this process.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    try:
        tokenizer = Tokenizer.from_file(str(prepared / "tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.no_truncation()
        session = onnxruntime.InferenceSession(
            prepared / GRAPH_FILE, options, ["CPUExecutionProvider"]
        )
        return Loaded(json.loads((prepared / "config.json").read_bytes()), tokenizer, session)
    # ONNX Runtime's errors derive from Exception alone.
    except Exception as error:
        raise InputError(
            f"The model in {prepared} does not load: {error}\nDelete that folder to have it "
            "prepared again."
        ) from error
