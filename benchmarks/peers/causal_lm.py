"""Prints a chat's tokens, and the likeliest token after each, according to transformers."""

import json
import sys

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

name, _, revision = sys.argv[1].partition("@")
tokenizer = AutoTokenizer.from_pretrained(name, revision=revision or None)
model = AutoModelForCausalLM.from_pretrained(name, revision=revision or None, dtype=torch.float32)
chat = tokenizer.apply_chat_template(json.loads(sys.argv[2]), add_generation_prompt=True)
with torch.no_grad():
    best = model(torch.tensor([chat["input_ids"]])).logits[0].argmax(dim=1)
print(json.dumps({"tokens": chat["input_ids"], "best": best.tolist()}))
