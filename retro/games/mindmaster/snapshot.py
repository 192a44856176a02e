"""The stored form of the program at its title. Character sets are no part of it."""

import zlib

import construct as c

from retro.c128.machine import C128
from retro.c128.memory import CELLS, COLOR_RAM, COLUMNS, SCREEN_RAM
from retro.errors import FileError
from retro.files.sealed import LimitedParser, NewerError
from retro.games.mindmaster.layout import SHIMMER
from retro.games.mindmaster.secret import CodeMaker
from retro.games.mindmaster.state import History, Shimmer
from retro.games.mindmaster.view import Options, Result

SOURCE = "Mindmaster's saved state"
MAGIC = b"MMSS"
VERSION = 1

_HEADER = c.Struct("magic" / c.Const(MAGIC), "version" / c.Byte, "crc32" / c.Int32ul)
_RESULT = c.Struct("options" / c.Bytes(3), "won" / c.Flag, "guesses" / c.Byte)
_BODY = c.Struct(
    "rng_state" / c.Int32ul,
    "secrets" / c.PrefixedArray(c.Int32ul, c.Prefixed(c.Byte, c.GreedyBytes)),
    "results" / c.PrefixedArray(c.Int32ul, _RESULT),
    "shimmer" / c.OneOf(c.Byte, range(len(SHIMMER))),
    "screen_ram" / c.Bytes(CELLS),
    "color_ram" / c.Bytes(CELLS),
    "text_color" / c.OneOf(c.Byte, range(16)),
    "tab_stops" / c.PrefixedArray(c.Byte, c.OneOf(c.Byte, range(COLUMNS))),
    "steady_cursor" / c.Flag,
    "bell_enabled" / c.Flag,
    "beeps" / c.Int32ul,
    c.Terminated,
)
_SCREEN = slice(SCREEN_RAM, SCREEN_RAM + CELLS)
_COLORS = slice(COLOR_RAM, COLOR_RAM + CELLS)


def pack(machine: C128, codes: CodeMaker, history: History, shimmer: Shimmer) -> bytes:
    editor = machine.editor
    body: bytes = _BODY.build(
        {
            "rng_state": codes.state,
            "secrets": [bytes(code) for code in codes.given],
            "results": [
                result._asdict() | {"options": bytes(result.options)} for result in history.results
            ],
            "shimmer": shimmer.step,
            "screen_ram": bytes(machine.memory[_SCREEN]),
            "color_ram": bytes(machine.memory[_COLORS]),
            "text_color": editor.page.color,
            "tab_stops": sorted(editor.tab_stops),
            "steady_cursor": editor.cursor.steady,
            "bell_enabled": editor.bell_enabled,
            "beeps": machine.sid.count,
        }
    )
    header: bytes = _HEADER.build({"version": VERSION, "crc32": zlib.crc32(body)})
    return header + body


def unpack(data: bytes, machine: C128) -> tuple[CodeMaker, History, Shimmer]:
    """Put the machine's part into `machine`, and return the rest. A fault changes nothing."""
    try:
        header = _HEADER.parse(data)
        if header.version > VERSION:
            raise NewerError(SOURCE)
        body = data[_HEADER.sizeof() :]
        if header.version != VERSION or header.crc32 != zlib.crc32(body):
            raise ValueError
        saved = LimitedParser().parse(_BODY, body)
        results = tuple(Result(Options(*r.options), r.won, r.guesses) for r in saved.results)
        if not all(r.options.valid and 1 <= r.guesses <= r.options.rows for r in results):
            raise ValueError
    except (c.ConstructError, ValueError):
        raise FileError(SOURCE, "damaged") from None
    codes = CodeMaker(saved.rng_state, saved.secrets)

    editor = machine.editor
    machine.memory[_SCREEN] = saved.screen_ram
    machine.memory[_COLORS] = saved.color_ram
    editor.page.color = saved.text_color
    editor.tab_stops = frozenset(saved.tab_stops)
    editor.cursor.steady = saved.steady_cursor
    editor.bell_enabled = saved.bell_enabled
    machine.sid.count = saved.beeps
    return codes, History(results), Shimmer(saved.shimmer)
