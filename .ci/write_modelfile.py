"""Lays out SmolLM2-135M-Instruct's safetensors for `ollama create`."""

import shutil
import sys
from pathlib import Path

from huggingface_hub import snapshot_download

MODELFILE = '''FROM .
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
'''

folder = Path(sys.argv[1])
# Copied, because Ollama does not follow the hub cache's links out of a model's folder.
shutil.copytree(
    snapshot_download(
        "HuggingFaceTB/SmolLM2-135M-Instruct", allow_patterns=["*.json", "*.safetensors"]
    ),
    folder,
)
(folder / "Modelfile").write_text(MODELFILE)
