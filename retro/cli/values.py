"""Types for argparse."""

import argparse
import re
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from retro.descriptions.setup import Seed, checked_seed
from retro.files.reading import user_path as user_path


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        with suppress(ValueError):
            if low <= (number := int(text)) <= high:
                return number
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")

    return parse


def web_address(text: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(text)
        plain = text.isascii() and not re.search(r"[\s?#@]", text)
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return text
    raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://example.org/raw")


def byte_count(text: str) -> int:
    base = 16 if text.lower().startswith("0x") else 10
    with suppress(ValueError):
        if (count := int(text, base)) >= 0:
            return count
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of bytes")


def seed(text: str) -> Seed:
    try:
        return checked_seed(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
