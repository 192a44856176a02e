"""Keeps the names of earlier releases working after a module, class or function has moved."""

import inspect
import sys
from collections.abc import Callable, Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

_TABLE = Path(__file__).with_suffix(".txt").read_text("ascii").splitlines()
_ROWS = [line.split() for line in _TABLE if line[:1].isalpha()]
MOVED = {old: new for old, sign, new in _ROWS if sign == "->"}
SPLIT: dict[str, str] = {}
for _module, _sign, _word in _ROWS:
    if _sign == "+":
        SPLIT[_module] = f"{SPLIT.get(_module, '')} {_word}".lstrip()
# The old and new names of arguments, for functions that are reached by way of `SPLIT`.
ARGUMENTS = {"leave": "consent", "notice": "remark", "pilot": "runner"}


def look_up(module: str, name: str) -> object:
    for word in () if name.startswith("_") else SPLIT[module].split():
        old, _, place = word.rpartition("=")
        home, _, new = place.rpartition(".") if old else (place, "", name)
        if old in ("", name) and hasattr(found := import_module(f"retro.{home or module}"), new):
            return _with_old_arguments(getattr(found, new))
    raise AttributeError(f"module 'retro.{module}' has no attribute {name!r}")


def _with_old_arguments(found: Any) -> Any:
    taken = inspect.signature(found).parameters if inspect.isfunction(found) else ()
    renamed = {old: new for old, new in ARGUMENTS.items() if new in taken}

    def call(*arguments: Any, **named: Any) -> Any:
        return found(*arguments, **{renamed.get(name, name): named[name] for name in named})

    return wraps(found)(call) if renamed else found


def _old_member(place: str) -> property:
    home, _, new = place.rpartition(".")

    def get(self: object) -> object:
        if not home:
            return getattr(self, new)
        function: Callable[..., object] = getattr(import_module(f"retro.{home}"), new)
        return partial(function, self)

    return property(get, lambda self, value: setattr(self, new, value))


class _OldNames:
    """An import hook. The modules themselves know nothing of their old names."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, rest = name.partition(".")
        if name == "retro.formats":  # all that it held has moved
            return ModuleSpec(name, None, is_package=True)
        if package != "retro" or not (rest in MOVED or rest in SPLIT):
            return None
        spec = (rest in SPLIT and PathFinder.find_spec(name, path)) or ModuleSpec(name, None)
        spec.loader_state, spec.loader = spec.loader, self  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name, spec = module.__name__.removeprefix("retro."), module.__spec__
        if name in MOVED:
            sys.modules[module.__name__] = import_module(f"retro.{MOVED[name]}")
            return
        if spec and (loader := spec.loader_state):  # it is one of today's
            spec.loader = module.__loader__ = loader
            loader.exec_module(module)
        vars(module)["__getattr__"] = partial(look_up, name)
        for word in SPLIT[name].split():
            old, _, new = word.rpartition("=")
            owner, _, member = old.rpartition(".")
            if owner and (kind := getattr(module, owner)):
                same = new == member and _with_old_arguments(getattr(kind, member))
                setattr(kind, member, same or _old_member(new))


def install() -> None:
    sys.meta_path.insert(0, _OldNames())
