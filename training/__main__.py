"""Runs the rounds of rounds.toml that are not done yet, and writes the adapters."""

import argparse
import random
import tomllib
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file, save_file

from dramaturg.cam.notes.note import Source
from dramaturg.embedded.embedder import DEFAULT_EMBEDDER
from dramaturg.embedded.entailer import DEFAULT_ENTAILER
from dramaturg.embedded.rereader import DEFAULT_REREADER
from training.cases import Case, read_cases
from training.checker import Checker
from training.claims import claim_examples
from training.close_ups import close_examples
from training.examples import decode_examples, passage_examples, vectors_of
from training.fit import fit, load
from training.mining import daily_dialogue_cases, mined_examples
from training.qualities import daily_dialogue_examples, quality_examples
from training.search import Search, matches_of
from training.weaving import woven

HERE = Path(__file__).parent
ROWS_IN_A_BATCH, MATCHES_IN_A_GROUP = 12, 32
Item = TypeVar("Item")


def base_folder(name: str) -> Path:
    repo, revision = name.split("@")
    files = ["config.json", "tokenizer.json", "model.safetensors"]
    return Path(snapshot_download(repo, revision=revision, allow_patterns=files))


def groups(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def drawn(shares: dict[str, float], chance: random.Random) -> list[Case]:
    """That share of the cases in each pattern's files."""
    cases = []
    for pattern, share in shares.items():
        found = read_cases(sorted((HERE / "cases").glob(f"{pattern}.txt")))
        assert found, f"no cases in {pattern}"
        cases += chance.sample(found, round(share * len(found)))
    return cases


def train_checker(
    plan: dict[str, Any], models: dict[str, Any], data: Path, checkpoint: Path
) -> None:
    chance, checker = random.Random(plan["name"]), models[plan["model"]]
    in_passages, close, prose, mined = (
        drawn(plan.get(key, {}), chance) for key in ("cases", "close", "close_prose", "mined")
    )
    # The checker reads passages, and the rereader close-ups.
    (close if plan["model"] == "rereader" else in_passages).extend(
        woven(drawn(plan.get("woven", {}), chance), chance)
    )
    daily_dialogue = data / "training/dailydialog_plus.jsonl"
    if count := plan.get("mined_daily_dialogue"):
        mined += daily_dialogue_cases(daily_dialogue, count, chance)
    vectors = vectors_of([*in_passages, *close, *prose, *mined], models["search"].embed)
    whole = "close" in plan
    examples = [e for case in in_passages for e in passage_examples(case, vectors, whole, chance)]
    for cases, as_prose in ((close, False), (prose, True)):
        examples += [
            e
            for case in cases
            for e in close_examples(case, vectors, as_prose, plan.get("standing", False), chance)
        ]
    examples += mined_examples(mined, vectors, models["checker"])
    if count := plan.get("decode"):
        examples += decode_examples(data / "training/decode_pairs.jsonl", count, chance, whole)
    swapped = plan.get("swapped", 0.02)
    for labelled, shares in plan.get("qualities", {}).items():
        asked = [Source(name) for name in labelled.split()]
        examples += quality_examples(drawn(shares, chance), asked, swapped, chance)
    for rating, shares in plan.get("rated", {}).items():
        sound = (case for case in drawn(shares, chance) if not case.qualities)
        rated = [replace(case, rating=float(rating)) for case in sound]
        examples += quality_examples(rated, [], 0, chance)
    if count := plan.get("daily_dialogue"):
        examples += daily_dialogue_examples(daily_dialogue, count, chance)
    examples += [e for case in drawn(plan.get("claims", {}), chance) for e in claim_examples(case)]
    chance.shuffle(examples)
    rows = groups(examples, plan.get("in_a_row", 1))
    # Longest first, so that the cores finish a batch together.
    batches = [
        sorted(batch, key=lambda row: -len(str(row))) for batch in groups(rows, ROWS_IN_A_BATCH)
    ]
    print(f"{plan['name']}: {len(examples)} examples", flush=True)
    fit(checker.adapter(), checker.loss, batches, plan["rate"], checkpoint)


def train_search(plan: dict[str, Any], search: Search, checkpoint: Path) -> None:
    chance = random.Random(plan["name"])
    cases, batches = drawn(plan["cases"], chance), []
    for _ in range(plan["passes"]):
        matches = list(matches_of(cases, plan.get("near_misses", 0), chance))
        chance.shuffle(matches)
        batches += groups(groups(matches, MATCHES_IN_A_GROUP), 2)
    fit(search.adapter(), search.loss, batches, plan["rate"], checkpoint)


def save(model: Checker | Search, path: Path) -> None:
    save_file({name: weight.detach().half() for name, weight in model.adapter().items()}, path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument(
        "data", type=Path, help="the folder of public data, for its training/ folder"
    )
    parser.add_argument("--work", type=Path, default=HERE / "work", help="where checkpoints go")
    parser.add_argument("--out", type=Path, default=HERE.parent / "src/dramaturg/embedded/adapters")
    options = parser.parse_args()
    for folder in (options.work, options.out):
        folder.mkdir(parents=True, exist_ok=True)
    warnings.filterwarnings("ignore", message=".*quantize", category=UserWarning)
    torch.backends.quantized.engine = "onednn"
    # Ignored on a CPU that has no bfloat16.
    torch.backends.mkldnn.matmul.fp32_precision = "bf16"
    torch.set_num_threads(1)
    torch.manual_seed(0)
    checker = Checker(base_folder(DEFAULT_ENTAILER), frozen_layers=3)
    rereader = Checker(base_folder(DEFAULT_REREADER), frozen_layers=12)
    search = Search(base_folder(DEFAULT_EMBEDDER))
    models = {"checker": checker, "rereader": rereader, "search": search}
    for plan in tomllib.loads((HERE / "rounds.toml").read_text(encoding="utf-8"))["round"]:
        model = models[plan["model"]]
        result = options.work / f"{plan['name']}.safetensors"
        if not result.exists():
            if model is search:
                train_search(plan, search, result.with_suffix(".pt"))
            else:
                train_checker(plan, models, options.data, result.with_suffix(".pt"))
            save(model, result)
        load(model.adapter(), load_file(result))
    for name, model in models.items():
        save(model, options.out / f"{name}.safetensors")


if __name__ == "__main__":
    main()
