"""Dataclasses as JSON values and back, checked against their type annotations.

A dataclass becomes an object of its fields, an enum its name (a flag its number), a bytearray
hexadecimal text, a set a list, and a dict a list of pairs. `Annotated[int, range(n)]` limits a
number. Nothing in the data chooses a class: the annotations alone do.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum, Flag
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

ANY_NUMBER = range(-(2**53), 2**53)
LONGEST_TEXT = 4096


class Codec(NamedTuple):
    pack: Callable[[Any], Any]
    unpack: Callable[[Any], Any]  # raises ValueError, TypeError or KeyError on a misfit


def _same(value: Any) -> Any:
    return value


def _exactly(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


@cache
def codec_for(hint: Any) -> Codec:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _number_in(arguments[1])
    if origin in (Union, UnionType):
        return _optional(codec_for(next(each for each in arguments if each is not NoneType)))
    if origin is dict:
        return _mapping(*map(codec_for, arguments))
    if origin in (list, set):
        return _collection(origin, codec_for(arguments[0]))
    if hint is bytearray:
        return Codec(bytearray.hex, bytearray.fromhex)
    if is_dataclass(hint):
        return _record(hint)
    if issubclass(hint, Flag):
        return Codec(int, lambda value: hint(_exactly(int, value)))
    if issubclass(hint, Enum):
        return Codec({each: each.name for each in hint}.__getitem__, lambda name: hint[name])
    if hint is int:
        return _number_in(ANY_NUMBER)
    return Codec(_same, _text if hint is str else lambda value: _exactly(hint, value))


def _text(value: Any) -> Any:
    if len(_exactly(str, value).encode()) > LONGEST_TEXT:  # encoding refuses a lone surrogate
        raise ValueError("too long a text")
    return value


def _number_in(allowed: range) -> Codec:
    def unpack(value: Any) -> Any:
        if _exactly(int, value) not in allowed:
            raise ValueError(f"{value} is out of range")
        return value

    return Codec(_same, unpack)


def _optional(inner: Codec) -> Codec:
    def or_none(convert: Callable[[Any], Any]) -> Callable[[Any], Any]:
        return convert if convert is _same else lambda it: None if it is None else convert(it)

    return Codec(or_none(inner.pack), or_none(inner.unpack))


def _collection(kind: type, inner: Codec) -> Codec:
    in_order = sorted if kind is set else iter
    return Codec(
        lambda values: list(map(inner.pack, in_order(values))),
        lambda values: kind(map(inner.unpack, _exactly(list, values))),
    )


def _mapping(key: Codec, value: Codec) -> Codec:
    return Codec(
        lambda items: [[key.pack(k), value.pack(v)] for k, v in items.items()],
        lambda pairs: {key.unpack(k): value.unpack(v) for k, v in _exactly(list, pairs)},
    )


def _record(kind: Any) -> Codec:
    hints = get_type_hints(kind, include_extras=True)
    parts = {field.name: codec_for(hints[field.name]) for field in fields(kind) if field.init}
    packers = [(name, part.pack) for name, part in parts.items() if part.pack is not _same]

    # Were a map to take its default, two bytes of JSON could ask for kilobytes of memory.
    required = {name for name in parts if hints[name] is bytearray}

    def pack(record: Any) -> Any:
        values = {name: getattr(record, name) for name in parts}
        for name, convert in packers:
            values[name] = convert(values[name])
        return values

    def unpack(values: Any) -> Any:
        items = _exactly(dict, values).items()
        if not required <= values.keys():
            raise KeyError(required)
        return kind(**{name: parts[name].unpack(value) for name, value in items})

    return Codec(pack, unpack)
