"""MAG's screen as a map of tiles. It is read afresh each time, so it needs no comforts."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retro.assist.mag.knowledge.chart import TERRAIN, WALLS, Chart
from retro.assist.mag.knowledge.sight import cells_in_sight, shows_as, told_asleep, told_landmark
from retro.assist.mag.tiles.sprite_names import (
    CATEGORIES,
    FACES,
    LETTERS,
    SIDES,
    TERRAIN_SPRITES,
    sprite_for,
    told_trap_sprite,
    trap_sprite,
)
from retro.games.mag.game import Game
from retro.games.mag.items.bolts import STROKES
from retro.games.mag.items.explosions import BURST
from retro.games.mag.items.kinds import Category
from retro.games.mag.screens import colors, status_line
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import (
    AROUND,
    CELLS,
    COLUMNS,
    NORTHEAST,
    SOUTHWEST,
    STEP,
    STRAIGHT,
    Cell,
    distance,
    within,
)
from retro.games.mag.world.terrain import Tile
from retro.video.tiles.view import TileMap

TOP, BOTTOM = 1, status_line.ROW
FRAME_TICKS = 30  # frames of the machine to one of a sprite
SLOPES = ("vertical", "rising", "horizontal", "falling")
BOLTS = {
    **dict.fromkeys((colors.RED, colors.LIGHT_RED), "fire"),
    **dict.fromkeys((colors.GREEN, colors.LIGHT_GREEN), "force"),
    **dict.fromkeys((colors.CYAN, colors.LIGHT_CYAN), "missile"),
    **dict.fromkeys((colors.BLUE, colors.MAGENTA, colors.LIGHT_MAGENTA), "death"),
    colors.LIGHT_BLUE: "lightning",
    colors.WHITE: "frost",
}

_MAP = slice(TOP * COLUMNS, BOTTOM * COLUMNS)
_STAIRS = (Tile.UP_STAIRS, Tile.DOWN_STAIRS)
# Most cells are one of these, whose sprite depends on nothing but their code.
_PLAIN = sorted(TERRAIN_SPRITES.keys() - {Tile.MARBLE, Tile.TRAP, *_STAIRS})
_PLAIN_STACKS = [(), *((TERRAIN_SPRITES[code],) for code in _PLAIN)]
_NOT_PLAIN = len(_PLAIN_STACKS)
_NUMBERS = np.full(256, _NOT_PLAIN, np.intp)
_NUMBERS[[Tile.ROCK, *_PLAIN]] = range(_NOT_PLAIN)
_IS_TERRAIN = np.isin(np.arange(256), list(TERRAIN))
# The game writes over its map from the first column, which no level reaches, and in a second
# column of a long list.
_WORDS = rb"[!-\xad]+(?:  ?[!-\xad]+)* ?"
_WRITING = re.compile(rb"(?:%s| =-%s)" % (_WORDS, _WORDS))
_SECOND_COLUMN = re.compile(rb"[!-~][)\]] " + _WORDS)
_SECOND_COLUMN_START = 38
_BLANK_BEFORE_WALL = re.compile(rb"[^ %s]* " % bytes([*WALLS, Tile.DOOR]))

_Stack = tuple[str, ...]


def tile_map(game: Game, chart: Chart | None = None, focus: Cell | None = None) -> TileMap | None:
    """None while a page of text is shown. With a `chart`, what was seen earlier is shown dim.

    It follows the hero, or else `focus`.
    """
    codes = game.bios.codes.tobytes()[:CELLS]
    here = game.hero.cell
    hero_shows = 0 <= here < CELLS and codes[here] == game.hero.symbol in FACES
    has_status = codes.startswith(b"Level:", BOTTOM * COLUMNS)
    if game.display.visible or not (has_status or hero_shows):
        return None
    if chart and game.asking is not Asking.COMMAND and not chart.fits(codes):
        chart = None  # it is of the level before, until the game next asks for a command
    return _Reading(game, codes, chart).tile_map(focus)


class _Reading:
    """One look at the screen."""

    def __init__(self, game: Game, codes: bytes, chart: Chart | None) -> None:
        self._game, self._chart = game, chart
        self._colors = game.bios.colors.tobytes()
        self._text = _writing(codes)
        blanked = np.where(self._text, np.uint8(Tile.ROCK), np.frombuffer(codes, np.uint8))
        blanked[: _MAP.start] = blanked[_MAP.stop :] = Tile.ROCK
        self._codes = blanked.tobytes() + bytes([Tile.ROCK]) * COLUMNS
        self._array = blanked

    def tile_map(self, focus: Cell | None) -> TileMap:
        game, codes = self._game, self._codes
        grid, seen = _NUMBERS.take(self._array), cells_in_sight(game)
        cells = np.flatnonzero(grid == _NOT_PLAIN).tolist()
        stacks = {cell: self._stack(cell) for cell in cells}
        dim = ~seen & _IS_TERRAIN.take(self._array)  # all else is shown only while it is known
        if self._chart:
            known = np.frombuffer(self._chart.tiles, np.uint8)
            forgotten = (self._array == Tile.ROCK) & (known == Tile.FLOOR)
            grid[forgotten], dim[forgotten] = _NUMBERS[Tile.FLOOR], True
            for cell, code in self._chart.items.items():
                if codes[cell] in (Tile.ROCK, Tile.FLOOR, Tile.CORRIDOR) and not seen[cell]:
                    dim[cell] = True
                    stacks[cell] = (*self._ground(cell), CATEGORIES[code].name.lower())

        here = next((cell for cell in cells if codes[cell] in FACES), game.hero.cell)
        letters = [cell for cell in cells if codes[cell] in LETTERS and cell != here]
        foes = [
            (*divmod(cell, COLUMNS), stacks[cell][-1].removeprefix("monster/"))
            for cell in sorted(letters, key=lambda at: distance(here, at))
            if seen[cell] and not told_asleep(game, cell)
        ]
        focus = focus or here
        if game.asking is Asking.LOOK and game.bios.cursor:
            focus = game.bios.cursor[0] * COLUMNS + game.bios.cursor[1]
            stacks[focus] = (*stacks.get(focus, ()), "mark/pointer")
        numbers = {stack: n for n, stack in enumerate(set(stacks.values()), _NOT_PLAIN)}
        grid[list(stacks)] = [numbers[stack] for stack in stacks.values()]
        return TileMap(
            TOP,
            [*_PLAIN_STACKS, *numbers],
            _rows(grid),
            _rows(dim),
            _rows(self._text),
            divmod(min(max(focus, 0), CELLS - 1), COLUMNS),
            int(game.bios.clock.now // FRAME_TICKS),
            foes,
            [divmod(cell, COLUMNS) for cell in (here, *letters)],
        )

    def _stack(self, cell: Cell) -> _Stack:
        game, code = self._game, self._codes[cell]
        if code in Tile.TORCHES:
            return (self._torch(cell),)
        if code == Tile.DOOR:
            return (self._door(cell),)
        if code == Tile.MARBLE:
            return ("marble/top" if self._codes[cell + COLUMNS] == code else "marble",)
        if code == Tile.TRAP or code in _STAIRS:
            return self._terrain(cell, code)
        ground = self._ground(cell)
        if effect := self._effect(cell):
            return (*ground, effect)
        thing = sprite_for(game, cell, code, self._colors[cell])
        if code in LETTERS and cell == game.hero.cell:
            return (*ground, thing, "mark/hero")
        return (*ground, thing) if thing else ground

    def _terrain(self, cell: Cell, tile: int) -> _Stack:
        if tile == Tile.TRAP:
            named = self._chart and self._chart.traps.get(cell)
            return "floor", told_trap_sprite(self._game, cell) or (
                trap_sprite(named) if named else "trap"
            )
        if tile == Tile.DOOR:
            return (f"door/{self._door_way(cell)}/open",)
        if tile in _STAIRS:
            return "floor", TERRAIN_SPRITES[tile]
        return (TERRAIN_SPRITES[tile],)

    def _ground(self, cell: Cell) -> _Stack:
        """What lies under a thing: as `v` tells it, or the chart, or else as the cells round it."""
        game, codes = self._game, self._codes
        if landmark := told_landmark(game, cell):
            return self._terrain(cell, landmark)
        if self._chart and (tile := self._chart.tiles[cell]) in (*TERRAIN_SPRITES, Tile.DOOR):
            return self._terrain(cell, tile)
        north, east, south, west = sides = self._sides(cell)
        if {east, west} <= WALLS or {north, south} <= WALLS:
            between_rooms = Tile.FLOOR not in sides and sides.count(Tile.CORRIDOR) == 2
            return self._terrain(cell, Tile.CORRIDOR if between_rooms else Tile.DOOR)
        if sides.count(Tile.POOL) > 2:
            return ("water",)
        around = {codes[cell + offset] for offset in AROUND}
        if Tile.CORRIDOR in sides and Tile.FLOOR not in sides:
            return ("corridor",)
        if not around.isdisjoint((Tile.FLOOR, Tile.MARBLE, Tile.POOL)):
            return ("floor",)
        return ("corridor",) if within(game.hero.cell, cell, 1) and not game.hero.blind else ()

    def _sides(self, cell: Cell) -> tuple[int, int, int, int]:
        codes = self._codes
        return codes[cell - COLUMNS], codes[cell + 1], codes[cell + COLUMNS], codes[cell - 1]

    def _door(self, cell: Cell) -> str:
        name = f"door/{self._door_way(cell)}"
        if not self._chart or cell not in self._chart.locked:
            return name
        lock = self._chart.locks.get(cell)
        return f"{name}/{lock.name.lower() if lock else 'locked'}"

    def _door_way(self, cell: Cell) -> str:
        """The way that its wall runs. From a corridor, the wall is not seen yet."""
        north, east, south, west = self._sides(cell)
        if east in WALLS or west in WALLS:
            return "horizontal"
        if north in WALLS or south in WALLS:
            return "vertical"
        return "horizontal" if east == west == Tile.ROCK else "vertical"

    def _torch(self, cell: Cell) -> str:
        """It burns if its room shows no blank: only the floor of a lit room stays on the screen."""
        side = Tile.TORCHES.index(self._codes[cell])
        inward, along = -STEP[STRAIGHT[side]], STEP[STRAIGHT[side - 1]]
        for step in (inward, along, -along):
            blank = _BLANK_BEFORE_WALL.match(self._codes[cell + inward :: step])
            if blank and not self._text[cell + inward + step * (blank.end() - 1)]:
                return f"torch/{SIDES[side]}/unlit"
        return f"torch/{SIDES[side]}"

    def _effect(self, cell: Cell) -> str | None:
        """A bolt or a blast."""
        codes, code = self._codes, self._codes[cell]
        if code == BURST[0]:
            return "blast"
        if code in BURST and any(codes[cell + offset] == BURST[0] for offset in AROUND):
            return "blast/edge"
        if code not in STROKES or (code in CATEGORIES and self._is_wand(cell)):
            return None
        return f"bolt/{BOLTS.get(self._colors[cell], 'ray')}/{SLOPES[STROKES.index(code)]}"

    def _is_wand(self, cell: Cell) -> bool:
        """A wand's symbol is also the stroke of a rising bolt."""
        game = self._game
        if (is_wand := shows_as(game, cell, Category.WAND)) is not None:
            return is_wand
        in_trail = any(self._codes[cell + STEP[way]] in STROKES for way in (NORTHEAST, SOUTHWEST))
        wand_color = self._colors[cell] in (colors.LIGHT_BLUE, colors.GRAY) or game.hero.deluded
        return wand_color and not in_trail and game.asking is not None


def _writing(codes: bytes) -> NDArray[np.bool_]:
    """The cells of the map's rows that hold a list or a prompt."""
    text = np.zeros(CELLS, np.bool_)
    if codes[_MAP][::COLUMNS].isspace() and codes[_MAP][1::COLUMNS].find(b"=") < 0:
        return text
    for start in range(_MAP.start, _MAP.stop, COLUMNS):
        if first := _WRITING.match(codes, start, start + COLUMNS):
            second = _SECOND_COLUMN.match(codes, start + _SECOND_COLUMN_START, start + COLUMNS)
            text[start : max(first.end(), second.end() if second else 0)] = True
    return text


def _rows(cells: NDArray[Any]) -> NDArray[Any]:
    return cells[_MAP].reshape(-1, COLUMNS)
