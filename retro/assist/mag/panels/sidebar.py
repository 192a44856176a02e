"""The panels beside the picture. They add no rows, so a wider window keeps the map's size."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from retro.assist.mag.knowledge.chart import STAIRS
from retro.assist.mag.knowledge.danger import is_badly_hurt
from retro.assist.mag.knowledge.names import LANDMARKS, ground_at, monster_at, thing_at
from retro.assist.mag.knowledge.survey import Survey
from retro.assist.mag.panels.bars import conditions
from retro.assist.mag.tiles.sprite_names import TERRAIN_SPRITES, item_sprite, sprite_at, trap_sprite
from retro.games.mag.creatures.hero import title_of
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import FACTS, SYMBOLS, Category, Kind
from retro.games.mag.items.naming import describe
from retro.games.mag.items.pack import CAPACITY, Place, Slot
from retro.games.mag.screens import colors
from retro.games.mag.world.geometry import COLUMNS, Cell, direction_to
from retro.video.charset import Order
from retro.video.codepages import UNICODE
from retro.video.panels.lettering import Font
from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme

BLACK, DARK_GRAY = 0, 8
WIDTH, HEIGHT = 32, 25  # with the picture's 80 columns, about 16:9
TEXT_COLUMN = COLUMNS + 2
ROOM = WIDTH - 2
BAR = 10
LEAST_IN_VIEW = 2
LEAST_IN_PACK = 8  # all that can be in use, and a line that counts the rest
LEAST_MESSAGES = 3
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")

# The steps in which the game's `F` tells it.
TURNS_PER_FULLNESS = 250
FULLNESS = (
    *("nearly hungry", "peckish", "could eat", "content"),
    *("well fed", "very well fed", "stuffed", "bursting"),
)
PLACES = {
    Place.BODY: "worn",
    Place.SHIELD_ARM: "worn",
    Place.RIGHT_HAND: "held",
    Place.LEFT_HAND: "left",
    Place.LEFT_FINGER: "worn L",
    Place.RIGHT_FINGER: "worn R",
    Place.SECONDARY: "2nd",
}
MARKS = {Mark.KNOWN_CURSED: "cursed", Mark.BURNING: "lit"}
# Dropped in turn until the name fits. The item's symbol stands beside it.
NEEDLESS = (
    *("suit of ", " titled", " called"),
    *(
        f"{noun}{s} of "
        for noun in ("potion", "scroll", "ring", "wand", "rod", "staff")
        for s in ("", "s")
    ),
    *(" armor", "scroll "),
)


class Symbol(NamedTuple):
    text: str
    ink: int
    sprite: str


class Row(NamedTuple):
    """One line of the panels, and what it stands for."""

    parts: tuple[tuple[int, str, int], ...] = ()  # indent, text and ink
    heading: str | None = None
    slot: Slot | None = None
    cell: Cell | None = None
    item: Item | None = None
    symbol: tuple[int, Symbol] | None = None  # with its indent


def side_rows(survey: Survey, theme: Theme) -> list[Row]:
    """Awake foes get the room they need; then come the pack's first items, and the rest in view."""
    game = survey.game
    if not survey.started:
        return [Row(heading="Status")]
    rows = _status(game, theme) + _sapphire(survey, theme)
    room = HEIGHT - len(rows) - 3 - LEAST_MESSAGES
    most = max(room - min(len(game.pack), LEAST_IN_PACK), len(survey.awake_monsters) + 1)
    most = min(most, room - 1)
    in_view = list(_in_view(survey, theme, holdings=True))
    if len(in_view) > most:
        in_view = list(_in_view(survey, theme, holdings=False))
    if len(in_view) > most:
        in_view[most - 1 :] = [_note("and more: m looks at each", theme)]
    in_view += [Row()] * (LEAST_IN_VIEW - len(in_view))
    rows += [Row(heading="Inventory"), *_pack(game, theme, room - len(in_view))]
    rows += [Row(heading="In view"), *in_view, Row(heading="Messages")]
    return rows + _history(survey, theme, HEIGHT - len(rows))


def side_panels(survey: Survey, theme: Theme) -> list[Panel]:
    panels = [Panel(0, COLUMNS, ["│".ljust(WIDTH)] * HEIGHT, theme.side_frame, BLACK)]
    for number, row in enumerate(side_rows(survey, theme)):
        if row.heading is not None:
            rule = ("├" if number else "┌").ljust(WIDTH, "─")
            panels.append(Panel(number, COLUMNS, [rule], theme.side_frame, BLACK))
            panels.append(Panel(number, COLUMNS + 1, [f" {row.heading} "], theme.frame, BLACK))
        panels += [
            Panel(number, TEXT_COLUMN + at, [text], ink, BLACK) for at, text, ink in row.parts
        ]
        if row.symbol:
            at, (text, ink, sprite) = row.symbol
            panels.append(
                Panel(number, TEXT_COLUMN + at, [f"{text} "], ink, BLACK, Font.GAME, sprite)
            )
    return panels


def row_at(survey: Survey, theme: Theme, row: int, column: int) -> Row:
    rows = side_rows(survey, theme) if 0 <= column - COLUMNS < WIDTH else []
    return rows[row] if 0 <= row < len(rows) else Row()


def _note(text: str, theme: Theme) -> Row:
    return Row(((2, text, theme.frame),))


def _status(game: Game, theme: Theme) -> list[Row]:
    hero = game.hero
    health = max(hero.hp, 0) / max(hero.max_hp, 1)
    health_ink = (
        theme.danger if is_badly_hurt(hero) else theme.warning if health < 0.6 else theme.good
    )
    load = hero.load / hero.capacity if hero.capacity > 0 else 1
    load = max(load, len(game.pack) / CAPACITY)
    weight = f"{hero.load / 1000:.1f}/{hero.capacity // 1000} kg {len(game.pack)}/{CAPACITY}"
    states = conditions(hero)
    ink = theme.warning if states else theme.text
    if not (hero.hungry or hero.fainting):
        step = (game.timers.hunger_due - game.turn) // TURNS_PER_FULLNESS
        states.append(FULLNESS[min(max(step, 0), len(FULLNESS) - 1)])
    first, *rest = textwrap.wrap(", ".join(states), ROOM - 7)
    return [
        Row(heading=shortened(f"{hero.name} the {title_of(hero.rank)}", ROOM - 1)),
        _gauge("Health", health, f"{max(hero.hp, 0)}/{hero.max_hp}", health_ink, theme),
        _gauge("Load", load, weight, theme.good if load < 0.9 else theme.warning, theme),
        Row(((0, "State", theme.faint), (7, first, ink))),
        *(Row(((7, line, ink),)) for line in rest),
    ]


def _sapphire(survey: Survey, theme: Theme) -> list[Row]:
    """Where it is, once it has been seen."""
    cell = survey.chart.sapphire
    depths = [depth for depth, chart in survey.charts.items() if chart.sapphire]
    if survey.game.pack.has(Kind.SAPPHIRE):
        text, ink = "carried", theme.good
    elif cell:
        text, ink = f"lies {_bearing(survey, cell)}", theme.danger
    elif depths:
        text, ink = f"on level {depths[0]}", theme.danger
    else:
        return []
    return [Row(((0, "Quest", theme.faint), (7, f"Sapphire {text}", ink)), cell=cell)]


def _bearing(survey: Survey, cell: Cell) -> str:
    way = COMPASS[direction_to(survey.here, cell)]
    return "here" if cell == survey.here else f"{survey.distance(cell)} {way}"


def _gauge(name: str, share: float, figures: str, ink: int, theme: Theme) -> Row:
    length = max(min(BAR, ROOM - 8 - len(figures)), 1)
    filled = min(max(round(share * length), share > 0), length)
    bar = (7, "■" * length, DARK_GRAY), (7, "■" * filled, ink)
    text = figures[: ROOM - 8 - length]
    return Row(((0, name, theme.faint), *bar, (8 + length, text, theme.text)))


def _pack(game: Game, theme: Theme, room: int) -> list[Row]:
    """If it does not fit, the items that are in use, cursed or charged come first."""
    pack, slots = game.pack, list(range(len(game.pack)))
    if len(slots) > room:
        slots.sort(key=lambda n: (n not in pack.equipped.values(), not tags(game, pack[n], n)))
        slots = sorted(slots[: room - 1])
    rows = []
    for slot in slots:
        item, told = pack[slot], tags(game, pack[slot], slot)
        name = short_name(game, item, ROOM - 4 - len(told) - bool(told))
        parts = (
            (0, pack.letter(slot), theme.value),
            (4, name, theme.text if Mark.IN_USE in item.marks else theme.faint),
            (ROOM - len(told), told, theme.danger if "cursed" in told else theme.frame),
        )
        rows.append(Row(parts, slot=slot, item=item, symbol=(2, _symbol_of(game, item))))
    if rest := len(pack) - len(slots):
        rows.append(_note(f"and {rest} more: i lists all", theme))
    return rows


def _symbol_of(game: Game, item: Item) -> Symbol:
    in_color = game.display.in_color and not game.hero.blind
    ink = FACTS[item.kind].color & 0x0F if in_color else colors.GRAY
    return Symbol(SYMBOLS[item.category], ink, item_sprite(game, item))


def _in_view(survey: Survey, theme: Theme, *, holdings: bool) -> Iterator[Row]:
    """Awake foes, sleepers, items, traps and stairs, each nearest first."""
    game, chart, sight = survey.game, survey.chart, survey.sight

    def entry(cell: Cell, name: str, look: Symbol, item: Item | None = None) -> list[Row]:
        where = _bearing(survey, cell)
        ink = theme.text if cell in survey.monsters and not item else theme.faint
        bare = name.removeprefix("a ").removeprefix("an ")
        first, *rest = textwrap.wrap(bare, ROOM - 3 - len(where))
        parts = (2, first, ink), (ROOM - len(where), where, theme.faint)
        return [
            Row(parts, cell=cell, item=item, symbol=(0, look)),
            *(Row(((2, line, ink),), cell=cell, item=item) for line in rest),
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
                yield Row(((3, line, theme.faint),), cell=cell)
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


def _history(survey: Survey, theme: Theme, room: int) -> list[Row]:
    """The latest at the bottom, and those of this turn bright."""
    fresh = {message.text for message in survey.fresh_messages}
    rows: list[Row] = []
    for age, text in enumerate(islice(reversed(survey.history), room)):
        ink = theme.text if age < len(survey.fresh_messages) and text in fresh else theme.faint
        lines = textwrap.wrap(text, ROOM, subsequent_indent=" ")
        if rows and len(rows) + len(lines) > room:
            break
        rows[:0] = [Row(((0, line, ink),)) for line in lines[:room]]
    return rows


def tags(game: Game, item: Item, slot: Slot | None = None) -> str:
    words = [word for place, word in PLACES.items() if game.pack.is_at(place, slot)][:1]
    words += [word for mark, word in MARKS.items() if mark in item.marks]
    known = Mark.IDENTIFIED in item.marks and item.kind in game.lore.known and not game.hero.blind
    if item.category is Category.WAND and known:
        words.insert(0, f"({item.enchantment})")
    return " ".join(words)


def short_name(game: Game, item: Item, room: int) -> str:
    """Without what `tags` tells."""
    marks = Mark.NONE if item.category is Category.WAND else item.marks & Mark.IDENTIFIED
    name = describe(game, replace(item, marks=marks))
    name = name.removesuffix(f" [{game.lore.disguises.get(item.kind)}]")
    name = name.removeprefix("a ").removeprefix("an ")
    for needless in NEEDLESS:
        if len(name) > room:
            name = name.replace(needless, "", 1)
    return shortened(name, room)


def shortened(text: str, room: int) -> str:
    """Abbreviate the longest words, and only then drop the last ones.

    >>> shortened("+2 increase hit points", 19), shortened("+2 increase hit points", 9)
    ('+2 incr. hit points', '+2 inc.')
    """
    words = text.split()
    while len(" ".join(words)) > room:
        longest = max(words, key=len)
        if len(longest) > 4:
            words[words.index(longest)] = longest[:-2] + "."
        else:
            words.pop()
        if not words:
            break
    return " ".join(words)
