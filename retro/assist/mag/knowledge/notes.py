"""The stored form of all that the comforts remember, as stored-formats.md describes it."""

import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from construct import Bytes, GreedyBytes, Int8ul, Int16ul, Int32ul, Prefixed, PrefixedArray, Struct

from retro.assist.mag.knowledge.chart import (
    COVERED,
    TERRAIN,
    UNSEEN,
    WALKABLE,
    Chart,
    ShotAtHero,
    on_map,
)
from retro.assist.mag.knowledge.names import ITEM_NAMES
from retro.errors import RetroError
from retro.files.sealed import Seal, reading
from retro.games.mag.formats.json_codec import codec_for
from retro.games.mag.world.geometry import CELLS, COLUMNS, Cell
from retro.games.mag.world.level import Lock, TrapKind
from retro.games.mag.world.terrain import Tile

SOURCE = "the saved map of what you have seen"
VERSION = 4
NO_LEVEL = f"{SOURCE}: damaged (it does not describe a level)"
# They are stored by their places here.
LOCKS, TRAPS = tuple(Lock), tuple(TrapKind)

_Name = TypeVar("_Name")
_Record = TypeVar("_Record")

_CELLS = PrefixedArray(Int16ul, Int16ul)
_CODES = PrefixedArray(Int16ul, Struct("cell" / Int16ul, "code" / Int8ul))
_CHART_1 = Struct(
    "depth" / Int32ul,
    "tiles" / Bytes(CELLS),
    "searches" / Bytes(CELLS),
    "objects" / _CODES,
    "left" / _CELLS,
    "locked" / _CELLS,
)
_CHART_2 = Struct(*_CHART_1.subcons, "locks" / _CODES, "traps" / _CODES)
_NUMBERS = PrefixedArray(Int16ul, Struct("cell" / Int16ul, "code" / Int32ul))
_PILES = ("no_room" / _NUMBERS, "dropped" / _NUMBERS, "sapphire" / Int16ul)
_CHART = Struct(*_CHART_2.subcons, *_PILES, "shot" / Int32ul[4])
NO_DIRECTION = 8
_JSON = Prefixed(Int16ul, GreedyBytes)
_HISTORY = "history" / GreedyBytes  # construct would take a tenth of a second over 10,000 texts
_NOTES = Seal(
    "a map",
    b"RETROMAP",
    VERSION,
    Struct("charts" / PrefixedArray(Int16ul, _CHART), "memory" / _JSON, _HISTORY),
    earlier={
        version: Struct("charts" / PrefixedArray(Int16ul, chart), _HISTORY)
        for version, chart in enumerate((_CHART_1, _CHART_2, _CHART), 1)
    },
)
_TILES = TERRAIN | {UNSEEN, COVERED, Tile.ROCK}


class Notes(NamedTuple):
    charts: dict[int, Chart]
    history: list[str]
    memory: bytes = b"{}"  # see `as_json`


def as_json(record: Any) -> bytes:
    return json.dumps(codec_for(record.__class__).pack(record), separators=(",", ":")).encode()


def from_json(kind: type[_Record], data: bytes, source: str = SOURCE) -> _Record:
    try:
        record: _Record = codec_for(cast(Hashable, kind)).unpack(json.loads(data))
    except (ValueError, TypeError, KeyError, RecursionError):
        raise RetroError(f"{source}: damaged (its contents make no sense)") from None
    return record


def build_notes(notes: Notes) -> bytes:
    records = [
        {
            "depth": depth,
            "tiles": bytes(chart.tiles),
            "searches": bytes(chart.searches),
            "objects": _records(chart.items),
            "left": sorted(chart.left),
            "locked": sorted(chart.locked),
            "locks": _records({at: LOCKS.index(lock) for at, lock in chart.locks.items()}),
            "traps": _records({at: TRAPS.index(kind) for at, kind in chart.traps.items()}),
            "no_room": _records(chart.no_room),
            "dropped": _records(chart.dropped),
            "sapphire": chart.sapphire or 0,
            "shot": [NO_DIRECTION if each is None else each for each in chart.shot or [0] * 4],
        }
        for depth, chart in sorted(notes.charts.items())
    ]
    return _NOTES.build(notes._asdict() | {"charts": records, "history": _packed(notes.history)})


def parse_notes(data: bytes) -> Notes:
    notes = _NOTES.parse(data, SOURCE)
    charts = {
        record.depth: Chart(
            bytearray(record.tiles),
            bytearray(record.searches),
            {item.cell: item.code for item in record.objects},
            set(record.left),
            set(record.locked),
            _named(record.get("locks", ()), LOCKS),
            _named(record.get("traps", ()), TRAPS),
            {each.cell: each.code for each in record.get("no_room", ())},
            {each.cell: each.code for each in record.get("dropped", ())},
            record.get("sapphire") or None,
            _shot(*record.get("shot", [0] * 4)),
        )
        for record in notes.charts
    }
    if not all(map(_is_sound, charts.values())):
        raise RetroError(NO_LEVEL)
    with reading(SOURCE):
        history = _unpacked(notes.history)
    return Notes(charts, history, notes.get("memory", b"{}"))


def _packed(history: list[str]) -> bytes:
    texts = (len(data).to_bytes(2, "little") + data for data in map(str.encode, history))
    return len(history).to_bytes(2, "little") + b"".join(texts)


def _unpacked(data: bytes) -> list[str]:
    history, end = [], 2
    for _ in range(int.from_bytes(data[:2], "little")):
        start = end + 2
        end = start + int.from_bytes(data[end:start], "little")
        history.append(data[start:end].decode())
    if end > len(data):
        raise ValueError("cut short")
    return history


def _shot(turn: int, cell: Cell, direction: int, damage: int) -> ShotAtHero | None:
    known = direction if direction < NO_DIRECTION else None
    return ShotAtHero(turn, cell, known, damage) if cell else None


def _records(codes: Mapping[Cell, int]) -> list[dict[str, int]]:
    return [{"cell": cell, "code": code} for cell, code in sorted(codes.items())]


def _named(records: Iterable[Any], names: Sequence[_Name]) -> dict[Cell, _Name]:
    try:
        return {record.cell: names[record.code] for record in records}
    except IndexError:
        raise RetroError(NO_LEVEL) from None


def _is_sound(chart: Chart) -> bool:
    ground = (cell for cell, tile in enumerate(chart.tiles) if tile in WALKABLE)
    cells = (*ground, *chart.items, *chart.left, *chart.locked, *chart.locks, *chart.traps)
    cells += (*chart.no_room, *chart.dropped, *filter(None, [chart.sapphire]))
    cells += (chart.shot.cell,) if chart.shot else ()
    return (
        _TILES.issuperset(chart.tiles)
        and all(symbol in ITEM_NAMES for symbol in chart.items.values())
        and all(on_map(*divmod(cell, COLUMNS)) for cell in cells)
    )
