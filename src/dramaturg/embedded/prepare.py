"""Downloads a model and converts it into the cache: once, and again if the copy is damaged."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from dramaturg.core.errors import IncompleteError, InputError
from dramaturg.embedded.manifest import is_intact, write_manifest

GRAPH_FILE = "model.onnx"
IDENTITY_FILE = "identity.txt"
COPIED_FILES = ("config.json", "tokenizer.json")


@dataclass(frozen=True)
class Adapter:
    """Our trained weights, which are merged into the one model that they were trained on."""

    name: str
    base: str
    """That model's identity."""

    @property
    def path(self) -> Path:
        return Path(__file__).parent / "adapters" / f"{self.name}.safetensors"

    @cached_property
    def identity(self) -> str:
        return _digest([self.path])


@dataclass(frozen=True)
class Recipe:
    """How one kind of model is fetched and converted. `version` names the converted layout."""

    role: str
    option: str
    version: int
    weights: tuple[str, ...]
    convert: Callable[[Path, Path, Path | None], None]
    """Takes the model's folder, the folder to write, and any adapter to merge."""
    optional: tuple[str, ...] = ()
    variant: str = ""
    """Tells apart conversions of the same weights."""
    adapter: Adapter | None = None

    @property
    def files(self) -> tuple[str, ...]:
        return COPIED_FILES + self.weights

    def missing_from(self, folder: Path) -> list[str]:
        return [pattern for pattern in self.files if not any(folder.glob(pattern))]


def cache_folder() -> Path:
    return Path(os.environ.get("DRAMATURG_CACHE") or user_cache_path("dramaturg"))


def prepare(name: str, *recipes: Recipe) -> Path:
    """The folder of the converted model. `name` is a folder, or HUB_ID[@REVISION].

    The first recipe whose files the model has is used.
    """
    local, first = Path(name).expanduser(), recipes[0]
    files = sorted({path for r in recipes for pattern in r.files for path in local.glob(pattern)})
    stamps = [(str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    merged = [first.adapter.identity] if first.adapter else []
    key = hashlib.sha256(repr((stamps or name, first.version, *merged)).encode()).hexdigest()[:16]
    target = cache_folder() / f"{first.role}{first.variant}-{key}"
    if is_intact(target):
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _lock(target, name):
            if not is_intact(target):
                if target.exists():
                    print(f"The cached copy of {name} fails its check.", file=sys.stderr)
                _convert(*_source(name, local, recipes), target, name)
    except OSError as error:
        raise IncompleteError(
            f"Could not write to the model cache {target.parent}: {error.strerror or error}. "
            "Free some space there, or set DRAMATURG_CACHE to another folder."
        ) from error
    return target


def identity(prepared: Path) -> str:
    """A digest of the weights, which is the same wherever they came from."""
    return (prepared / IDENTITY_FILE).read_text(encoding="utf-8")


def _lock(target: Path, name: str) -> FileLock:
    lock = FileLock(target.with_suffix(".lock"))
    try:
        with lock.acquire(timeout=0):
            pass
    except Timeout:
        print(f"Waiting for another process to prepare {name}", file=sys.stderr)
    return lock


def _source(name: str, local: Path, recipes: Sequence[Recipe]) -> tuple[Path, Recipe]:
    for recipe in recipes:
        folder = local if local.is_dir() else _download(name, recipe)
        if not (missing := recipe.missing_from(folder)):
            return folder, recipe
    raise InputError(f"{name} cannot be the {recipe.role} model: no {', '.join(missing)}.")


def _trust_named_bundle() -> None:
    """The hub's clients read only OpenSSL's variables."""
    if bundle := os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE"):
        os.environ.setdefault("SSL_CERT_DIR" if Path(bundle).is_dir() else "SSL_CERT_FILE", bundle)


def _download(name: str, recipe: Recipe) -> Path:
    from huggingface_hub import is_offline_mode, snapshot_download
    from huggingface_hub.errors import HFValidationError
    from huggingface_hub.utils.tqdm import disable_progress_bars

    _trust_named_bundle()
    repo, _, revision = name.partition("@")
    wanted: Any = {
        "revision": revision or None,
        "allow_patterns": [*recipe.files, *recipe.optional],
    }
    try:
        if not is_offline_mode():
            with disable_progress_bars():
                listing = snapshot_download(repo, **wanted, dry_run=True)
            size = sum(file.file_size for file in listing if file.will_download)
            notice = f"Downloading the {recipe.role} model {repo}, once: {size / 1e6:,.0f} MB."
            print(
                notice if size else f"Preparing the {recipe.role} model {repo}, once.",
                file=sys.stderr,
            )
        folder = snapshot_download(repo, **wanted)
    except HFValidationError as error:
        raise InputError(f"{name} is neither a folder nor a Hugging Face model name.") from error
    # The hub's client raises the errors of several HTTP libraries, which share no base.
    except Exception as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise IncompleteError(
            f"Could not download {repo} from huggingface.co: {cause}\n"
            "Check the name and your connection (HTTPS_PROXY and HF_ENDPOINT are honoured), "
            f"then run the command again. Or fetch {', '.join(recipe.files)} elsewhere and pass "
            f"their folder with {recipe.option}."
        ) from error
    return Path(str(folder))


def _convert(source: Path, recipe: Recipe, target: Path, name: str) -> None:
    from rich.console import Console
    from rich.progress import Progress

    # Built aside and renamed, so that an interrupted conversion is never taken for a whole one.
    partial = target.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir()
    with Progress(console=Console(stderr=True), transient=True) as progress:
        progress.add_task(f"Preparing the {recipe.role} model", total=None)
        for file in COPIED_FILES:
            shutil.copyfile(source / file, partial / file)
        base = _digest(sorted(path for glob in recipe.weights for path in source.glob(glob)))
        adapter = recipe.adapter if recipe.adapter and recipe.adapter.base == base else None
        try:
            recipe.convert(source, partial, adapter.path if adapter else None)
        except (ValueError, KeyError) as error:
            raise InputError(f"{name} cannot be the {recipe.role} model: {error}.") from error
        whole = f"{base}+{adapter.identity}" if adapter else base
        (partial / IDENTITY_FILE).write_text(whole, encoding="utf-8")
        write_manifest(partial)
    if target.exists():
        shutil.rmtree(target)
    partial.rename(target)


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]
