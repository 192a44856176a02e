"""What the store's small JSON files share: a version, and values that are checked."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from retro.errors import FileError
from retro.files.reading import MEGABYTE, printable
from retro.files.sealed import NewerError

MAX_BYTES = 4 * MEGABYTE
LONGEST_TEXT = 200


def to_json(version: int, **fields: object) -> bytes:
    return json.dumps({"version": version, **fields}, indent=2).encode()


@contextmanager
def json_fields(data: bytes, version: int, source: str, what: str) -> Iterator[Any]:
    """The file's object. A misfit in it, also inside the block, raises one `RetroError`."""
    try:
        fields = json.loads(data)
        if count(fields["version"]) > version:
            raise NewerError(source)
        yield fields
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise FileError(source, f"damaged (it is not {what})") from error


def count(value: object, highest: int = 2**32) -> int:
    if not isinstance(value, int) or not 0 <= value <= highest:
        raise ValueError(value)
    return value


def text(value: object) -> str:
    """Text that is fit to be shown in a list."""
    if not isinstance(value, str):
        raise TypeError(value)
    return printable(value[:LONGEST_TEXT])
