"""What stands beside the picture: the hero's state, the pack, what is in view, and messages."""

import textwrap
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from retro.assist.mag.knowledge.chart import STAIRS
from retro.assist.mag.knowledge.danger import is_badly_hurt
from retro.assist.mag.knowledge.names import LANDMARKS, ground_at, monster_at, thing_at
from retro.assist.mag.knowledge.survey import Survey
from retro.assist.mag.panels.bars import conditions
from retro.assist.mag.panels.short_names import short_name, shortened, tags
from retro.assist.mag.tiles.sprite_names import TERRAIN_SPRITES, item_sprite, sprite_at, trap_sprite
from retro.games.mag.creatures.hero import title_of
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import FACTS, SYMBOLS, Kind
from retro.games.mag.items.naming import describe
from retro.games.mag.items.pack import CAPACITY, Slot
from retro.games.mag.screens import colors
from retro.games.mag.world.geometry import COLUMNS, Cell, direction_to
from retro.video.charset import Order
from retro.video.codepages import UNICODE
from retro.views.data import Emphasis, Gauge, SideHeading, SideLine, SidePanel, SideRow, Symbol
from retro.views.layout.canvas import SIDE_WIDTH
from retro.views.layout.side_panel import AFTER_NAME, ROOM

HEIGHT = 25
SMALL_TEXT_HEIGHT = 50  # as on a VGA, which halved its letters for that
LEAST_IN_VIEW = 2
LEAST_IN_PACK = 8  # all that can be in use, and a line that counts the rest
LEAST_MESSAGES = 3
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")

# The steps in which the game's `F` tells it.
TURNS_PER_FULLNESS = 250
FULLNESS = (
    "nearly hungry",
    "peckish",
    "could eat",
    "content",
    "well fed",
    "very well fed",
    "stuffed",
    "bursting",
)


class Row(NamedTuple):
    """One line of the panels, and what it stands for."""

    shown: SideRow = None
    slot: Slot | None = None
    cell: Cell | None = None
    item: Item | None = None


def side_rows(survey: Survey, height: int = HEIGHT) -> list[Row]:
    """Awake foes get the room they need; then come the pack's first items, and the rest in view."""
    game = survey.game
    if not survey.started:
        return [Row(SideHeading("Status"))]
    rows = _status(game) + _sapphire(survey)
    room = height - len(rows) - 3 - LEAST_MESSAGES
    most = max(room - min(len(game.pack), LEAST_IN_PACK), len(survey.awake_monsters) + 1)
    most = min(most, room - 1)
    in_view = list(_in_view(survey, holdings=True))
    if len(in_view) > most:
        in_view = list(_in_view(survey, holdings=False))
    if len(in_view) > most:
        in_view[most - 1 :] = [_note("and more: m looks at each")]
    in_view += [Row()] * (LEAST_IN_VIEW - len(in_view))
    rows += [Row(SideHeading("Inventory")), *_pack(game, room - len(in_view))]
    rows += [Row(SideHeading("In view")), *in_view, Row(SideHeading("Messages"))]
    return rows + _history(survey, height - len(rows))


def side_panel(survey: Survey, height: int = HEIGHT) -> SidePanel:
    return SidePanel([row.shown for row in side_rows(survey, height)], height)


def row_at(survey: Survey, row: int, column: int, height: int = HEIGHT) -> Row:
    rows = side_rows(survey, height) if 0 <= column - COLUMNS < SIDE_WIDTH else []
    return rows[row] if 0 <= row < len(rows) else Row()


def _note(text: str) -> Row:
    return Row(SideLine(text, Emphasis.ASIDE, indent=2))


def _status(game: Game) -> list[Row]:
    hero = game.hero
    health = max(hero.hp, 0) / max(hero.max_hp, 1)
    health_emphasis = (
        Emphasis.DANGER
        if is_badly_hurt(hero)
        else Emphasis.WARNING
        if health < 0.6
        else Emphasis.GOOD
    )
    load = hero.load / hero.capacity if hero.capacity > 0 else 1
    load = max(load, len(game.pack) / CAPACITY)
    weight = f"{hero.load / 1000:.1f}/{hero.capacity // 1000} kg {len(game.pack)}/{CAPACITY}"
    states = conditions(hero)
    emphasis = Emphasis.WARNING if states else Emphasis.PLAIN
    if not (hero.hungry or hero.fainting):
        step = (game.timers.hunger_due - game.turn) // TURNS_PER_FULLNESS
        states.append(FULLNESS[min(max(step, 0), len(FULLNESS) - 1)])
    first, *rest = textwrap.wrap(", ".join(states), ROOM - AFTER_NAME)
    return [
        Row(SideHeading(shortened(f"{hero.name} the {title_of(hero.rank)}", ROOM - 1))),
        Row(Gauge("Health", health, f"{max(hero.hp, 0)}/{hero.max_hp}", health_emphasis)),
        Row(Gauge("Load", load, weight, Emphasis.GOOD if load < 0.9 else Emphasis.WARNING)),
        Row(SideLine(first, emphasis, AFTER_NAME, name="State")),
        *(Row(SideLine(line, emphasis, AFTER_NAME)) for line in rest),
    ]


def _sapphire(survey: Survey) -> list[Row]:
    """Where it is, once it has been seen."""
    cell = survey.chart.sapphire
    depths = [depth for depth, chart in survey.charts.items() if chart.sapphire]
    if survey.game.pack.has(Kind.SAPPHIRE):
        text, emphasis = "carried", Emphasis.GOOD
    elif cell:
        text, emphasis = f"lies {_bearing(survey, cell)}", Emphasis.DANGER
    elif depths:
        text, emphasis = f"on level {depths[0]}", Emphasis.DANGER
    else:
        return []
    return [Row(SideLine(f"Sapphire {text}", emphasis, AFTER_NAME, name="Quest"), cell=cell)]


def _bearing(survey: Survey, cell: Cell) -> str:
    way = COMPASS[direction_to(survey.here, cell)]
    return "here" if cell == survey.here else f"{survey.distance(cell)} {way}"


def _pack(game: Game, room: int) -> list[Row]:
    """If it does not fit, the items that are in use, cursed or charged come first."""
    pack, slots = game.pack, list(range(len(game.pack)))
    if len(slots) > room:
        slots.sort(key=lambda n: (n not in pack.equipped.values(), not tags(game, pack[n], n)))
        slots = sorted(slots[: room - 1])
    rows = []
    for slot in slots:
        item, told = pack[slot], tags(game, pack[slot], slot)
        name = short_name(game, item, ROOM - 4 - len(told) - bool(told))
        line = SideLine(
            name,
            Emphasis.PLAIN if Mark.IN_USE in item.marks else Emphasis.FAINT,
            indent=4,
            key=pack.letter(slot),
            symbol=_symbol_of(game, item),
            note=told,
            note_emphasis=Emphasis.DANGER if "cursed" in told else Emphasis.ASIDE,
        )
        rows.append(Row(line, slot=slot, item=item))
    if rest := len(pack) - len(slots):
        rows.append(_note(f"and {rest} more: i lists all"))
    return rows


def _symbol_of(game: Game, item: Item) -> Symbol:
    in_color = game.display.in_color and not game.hero.blind
    ink = FACTS[item.kind].color & 0x0F if in_color else colors.GRAY
    return Symbol(SYMBOLS[item.category], ink, item_sprite(game, item))


def _in_view(survey: Survey, *, holdings: bool) -> Iterator[Row]:
    """Awake foes, sleepers, items, traps and stairs, each nearest first."""
    game, chart, sight = survey.game, survey.chart, survey.sight

    def entry(cell: Cell, name: str, look: Symbol, item: Item | None = None) -> list[Row]:
        where = _bearing(survey, cell)
        emphasis = Emphasis.PLAIN if cell in survey.monsters and not item else Emphasis.FAINT
        bare = name.removeprefix("a ").removeprefix("an ")
        first, *rest = textwrap.wrap(bare, ROOM - 3 - len(where))
        return [
            Row(SideLine(first, emphasis, indent=2, symbol=look, note=where), cell=cell, item=item),
            *(Row(SideLine(line, emphasis, indent=2), cell=cell, item=item) for line in rest),
        ]

    def shown(cell: Cell) -> Symbol:
        code, color = survey.codes[cell], survey.colors[cell]
        return Symbol(UNICODE[Order.CP437][code], color & 0x0F, sprite_at(game, cell))

    for cell in dict.fromkeys(survey.awake_monsters + survey.monsters):
        seen = sight.monsters.get(cell)
        state = "" if not seen else ", asleep" if seen.asleep else ", awake"
        name = monster_at(survey, cell).removeprefix("a ").removeprefix("an ")
        name = shortened(name, ROOM - 3 - len(_bearing(survey, cell) + state))
        yield from entry(cell, name + state, shown(cell))
        if holdings and seen and seen.holding:
            for line in textwrap.wrap("holds " + ", ".join(seen.holding), ROOM - 3):
                yield Row(SideLine(line, Emphasis.FAINT, indent=3), cell=cell)
    symbols = [cell for cell in chart.items if survey.shows_item(cell) and survey.in_view(cell)]
    for cell in sorted({*symbols, *sight.items}, key=lambda at: (survey.distance(at), at)):
        for item in sight.items.get(cell, ()):
            yield from entry(cell, describe(game, item), _symbol_of(game, item), item)
        if cell not in sight.items:
            yield from entry(cell, thing_at(survey, cell) or "?", shown(cell))
    landmarks = [
        at for at, code in enumerate(survey.codes) if code in LANDMARKS and survey.in_view(at)
    ]
    for cell in sorted(
        {*landmarks, *sight.traps, *sight.stairs}, key=lambda at: (survey.distance(at), at)
    ):
        tile = chart.tiles[cell]
        ink = colors.LIGHT_GREEN if tile in STAIRS else colors.MAGENTA
        sprite = (
            trap_sprite(chart.traps[cell]) if cell in chart.traps else TERRAIN_SPRITES.get(tile, "")
        )
        look = Symbol(
            UNICODE[Order.CP437][tile], ink if game.display.in_color else colors.GRAY, sprite
        )
        yield from entry(cell, ground_at(chart, cell) or "?", look)


def _history(survey: Survey, room: int) -> list[Row]:
    """The latest at the bottom, and those of this turn bright."""
    fresh = {message.text for message in survey.fresh_messages}
    rows: list[Row] = []
    for age, text in enumerate(islice(reversed(survey.history), room)):
        emphasis = (
            Emphasis.PLAIN if age < len(survey.fresh_messages) and text in fresh else Emphasis.FAINT
        )
        lines = textwrap.wrap(text, ROOM, subsequent_indent=" ")
        if rows and len(rows) + len(lines) > room:
            break
        rows[:0] = [Row(SideLine(line, emphasis)) for line in lines[:room]]
    return rows
