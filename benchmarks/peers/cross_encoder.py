"""Judges the pairs in a JSON file with sentence-transformers, and prints the seconds taken."""

import json
import sys
import time
from pathlib import Path

import torch
from sentence_transformers import CrossEncoder

name, _, revision = sys.argv[1].partition("@")
pairs = json.loads(Path(sys.argv[2]).read_text(encoding="utf-8"))
# The checkpoint is stored in 16 bits, which is several times slower on a CPU.
model = CrossEncoder(name, revision=revision, model_kwargs={"dtype": torch.float32})
start = time.perf_counter()
model.predict(pairs, apply_softmax=True)
print(time.perf_counter() - start)
