"""The stored form of the charts and the message history, which docs/comforts.md describes."""

from collections.abc import Iterable, Mapping

from construct import Bytes, Int8ul, Int16ul, Int32ul, PascalString, PrefixedArray, Struct

from retro.assist.mag.chart import COVERED, TERRAIN, UNSEEN, WALKABLE, Chart, on_map
from retro.assist.mag.names import ITEM_NAMES
from retro.errors import RetroError
from retro.files.sealed import Seal
from retro.games.mag.world.geometry import CELLS, COLUMNS
from retro.games.mag.world.terrain import Tile

SOURCE = "the saved map of what you have seen"
VERSION = 1

_CELLS = PrefixedArray(Int16ul, Int16ul)
_CHART = Struct(
    "depth" / Int32ul,
    "tiles" / Bytes(CELLS),
    "searches" / Bytes(CELLS),
    "objects" / PrefixedArray(Int16ul, Struct("cell" / Int16ul, "symbol" / Int8ul)),
    "left" / _CELLS,
    "locked" / _CELLS,
)
_NOTES = Seal(
    "a map",
    b"RETROMAP",
    VERSION,
    Struct(
        "charts" / PrefixedArray(Int16ul, _CHART),
        "history" / PrefixedArray(Int16ul, PascalString(Int16ul, "utf8")),
    ),
)
_TILES = TERRAIN | {UNSEEN, COVERED, Tile.ROCK}


def build_notes(charts: Mapping[int, Chart], history: Iterable[str]) -> bytes:
    records = [
        {
            "depth": depth,
            "tiles": bytes(chart.tiles),
            "searches": bytes(chart.searches),
            "objects": [{"cell": at, "symbol": code} for at, code in sorted(chart.items.items())],
            "left": sorted(chart.left),
            "locked": sorted(chart.locked),
        }
        for depth, chart in sorted(charts.items())
    ]
    return _NOTES.build({"charts": records, "history": list(history)})


def parse_notes(data: bytes) -> tuple[dict[int, Chart], list[str]]:
    notes = _NOTES.parse(data, SOURCE)
    charts = {
        record.depth: Chart(
            bytearray(record.tiles),
            bytearray(record.searches),
            {item.cell: item.symbol for item in record.objects},
            set(record.left),
            set(record.locked),
        )
        for record in notes.charts
    }
    if not all(map(_is_sound, charts.values())):
        raise RetroError(f"{SOURCE}: damaged (it does not describe a level)")
    return charts, list(notes.history)


def _is_sound(chart: Chart) -> bool:
    ground = (cell for cell, tile in enumerate(chart.tiles) if tile in WALKABLE)
    cells = (*ground, *chart.items, *chart.left, *chart.locked)
    return (
        _TILES.issuperset(chart.tiles)
        and all(symbol in ITEM_NAMES for symbol in chart.items.values())
        and all(on_map(*divmod(cell, COLUMNS)) for cell in cells)
    )
