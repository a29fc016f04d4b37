"""Tells one user's function from another, by its code and the values that the code can reach.

The same function gives the same fingerprint in another process. What it fetches while it runs,
such as a file or a server's answer, cannot be seen.
"""

import inspect
import os
import re
import sys
import sysconfig
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import PurePath
from types import BuiltinMethodType, CodeType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from dramaturg.core.record import digest
from dramaturg.core.user_code import keys_in_environment

DEEPEST = 40
ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
# From a function's state after a run to its fingerprint before it.
_drifted: dict[str, str] = {}


def fingerprint(function: Callable[..., Any]) -> str:
    found = _Walk(function).digest(function)[:8]
    return _drifted.get(found, found)


@contextmanager
def drift_ignored(functions: Iterable[Callable[..., Any]]) -> Iterator[None]:
    """A function that fills a cache or counts its calls is still the same function."""
    before = [(function, fingerprint(function)) for function in functions]
    try:
        yield
    finally:
        for function, mark in before:
            _drifted[_Walk(function).digest(function)[:8]] = mark


class _Walk:
    """Follows the user's own code. A library's is known by its name, and its objects by repr."""

    def __init__(self, root: object) -> None:
        while isinstance(root, partial):
            root = root.func
        self._package = str(getattr(root, "__module__", "")).partition(".")[0]
        self._seen: dict[int, tuple[object, str]] = {}
        self._depth, self._keys = 0, set(keys_in_environment())

    def digest(self, value: Any) -> str:
        if type(value) in (bool, int, float, bytes, type(None)):
            return repr(value)
        if type(value) is str:
            # A new key makes no new function.
            return "key" if value in self._keys else repr(value)
        if id(value) not in self._seen:
            # Stands until the value is done, so that a cycle ends. The value keeps its id taken.
            self._seen[id(value)] = value, type(value).__name__
            self._depth += 1
            # A user's or a library's object can raise anything when it is looked at.
            with suppress(Exception):
                parts = self._parts(value) if self._depth < DEEPEST else ()
                self._seen[id(value)] = value, digest([*map(self.digest, parts)])
            self._depth -= 1
        return self._seen[id(value)][1]

    def _parts(self, value: Any) -> Iterable[object]:
        match value:
            case FunctionType():
                return self._function(value)
            case type():
                return self._class(value)
            case ModuleType():
                return [value.__name__]
            case MethodType():
                return value.__func__, value.__self__
            case BuiltinMethodType():
                return value.__name__, value.__self__
            case partial():
                return value.func, value.args, value.keywords
            case SimpleNamespace():
                return [vars(value)]
            case property():
                return [value.fget]
            case re.Pattern():
                return value.pattern, value.flags
            case PurePath():
                return [os.path.relpath(value)]
        return self._instance(value)

    def _instance(self, value: Any) -> Iterator[object]:
        yield type(value)
        is_own = self._is_own(type(value).__module__)
        if isinstance(value, Mapping):
            yield from () if value is os.environ else list(value.items())
        elif isinstance(value, set | frozenset):
            yield from sorted(map(self.digest, value))
        elif isinstance(value, list | tuple | deque):
            yield from list(value)
        elif hasattr(type(value), "tobytes"):
            yield value.tobytes()
        elif isinstance(value, str | int | float) or not is_own:
            yield ADDRESS.sub("", repr(value))
            yield inspect.getattr_static(value, "__wrapped__", None) and value.__wrapped__
        if is_own:
            # The dictionary and the slots, whatever the class chooses to pickle.
            yield object.__getstate__(value)

    def _class(self, kind: type) -> Iterator[object]:
        yield kind.__qualname__
        if self._is_own(kind.__module__):
            yield kind.__bases__
            # The other special methods are often generated, in each Python version's own way.
            wanted = (
                "__call__",
                "__post_init__" if hasattr(kind, "__match_args__") else "__init__",
            )
            yield {k: v for k, v in vars(kind).items() if k in wanted or not k.endswith("_")}

    def _function(self, function: FunctionType) -> Iterator[object]:
        yield function.__code__.co_name
        yield function.__defaults__, function.__kwdefaults__, vars(function)
        reached = []
        for cell in function.__closure__ or ():
            with suppress(ValueError):
                reached.append(cell.cell_contents)
        if self._is_own(function.__globals__.get("__name__", "")):
            yield _text_of(function.__code__)
            names = sorted({name for code in _nested(function.__code__) for name in code.co_names})
            reached += _named(function.__globals__, names)
            # The list grows as it is read, so `package.module.LIMIT` is followed to its end.
            modules = set()
            for value in reached:
                if isinstance(value, ModuleType) and value not in modules:
                    modules.add(value)
                    reached += _named(vars(value), names) if self._is_own(value.__name__) else []
        yield reached

    def _is_own(self, module: str) -> bool:
        package = module.partition(".")[0]
        if package in sys.stdlib_module_names or package == "dramaturg":
            return False
        file = getattr(sys.modules.get(module), "__file__", None) or ""
        is_installed = file.startswith(sysconfig.get_path("purelib")) or "-packages" in file
        return package == self._package or not is_installed


def _named(namespace: Mapping[str, object], names: list[str]) -> list[object]:
    return [namespace[name] for name in names if name in namespace and name != "__file__"]


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def _text_of(code: CodeType) -> object:
    """The source, which all Python versions share, unless it is a lambda or typed at a prompt."""
    if code.co_name != "<lambda>":
        with suppress(OSError):
            return inspect.getsource(code)
    return [
        (each.co_code, each.co_names, [c for c in each.co_consts if not isinstance(c, CodeType)])
        for each in _nested(code)
    ]
