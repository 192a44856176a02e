"""The names of the sprites for MAG's things. None tells more than the text or `v` would."""

from string import ascii_letters

from retro.assist.mag.knowledge.sight import is_told, told_item, told_trap
from retro.games.mag.creatures.hero import FACE, HOLLOW_FACE
from retro.games.mag.creatures.species import SPECIES, Species
from retro.games.mag.game import Game
from retro.games.mag.items.disguises import DISGUISES
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import FACTS, KINDS, SYMBOLS, Category, Kind
from retro.games.mag.items.naming import NOUNS_BY_TOUCH, noun_for
from retro.games.mag.world.geometry import Cell
from retro.games.mag.world.level import TrapKind
from retro.games.mag.world.terrain import Tile

FACES = {FACE: "hero", HOLLOW_FACE: "hero/invisible"}
CATEGORIES = dict(zip(SYMBOLS.encode(), Category, strict=True))
LETTERS = frozenset(ascii_letters.encode())
SIDES = ("north", "east", "south", "west")
TERRAIN_SPRITES = {
    Tile.FLOOR: "floor",
    Tile.CORRIDOR: "corridor",
    Tile.POOL: "water",
    Tile.MARBLE: "marble",
    Tile.TRAP: "trap",
    Tile.UP_STAIRS: "stairs/up",
    Tile.DOWN_STAIRS: "stairs/down",
    Tile.HORIZONTAL_WALL: "wall/horizontal",
    Tile.VERTICAL_WALL: "wall/vertical",
    **{
        code: f"wall/{corner}"
        for code, corner in zip(
            Tile.CORNERS, ("northwest", "northeast", "southeast", "southwest"), strict=True
        )
    },
}

_SPECIES_OF = {code: [each for each in SPECIES if ord(each.letter) == code] for code in LETTERS}


def item_sprite(game: Game, item: Item) -> str:
    """By its appearance, whether or not the hero knows what it is."""
    sort = item.category.name.lower()
    if game.hero.blind and item.category in NOUNS_BY_TOUCH:
        return sort
    if disguise := game.lore.disguises.get(item.kind):
        if item.category is Category.SCROLL:
            return f"scroll/{DISGUISES[Category.SCROLL].index(disguise) + 1}"
        return f"{noun_for(item) if item.category is Category.WAND else sort}/{disguise}"
    if item.kind is Kind.OIL_FLASK and Mark.BURNING in item.marks:
        return "tool/burning oil flask"
    return sort if item.category in DISGUISES else _kind_sprite(item.kind)


def species_sprite(species: Species) -> str:
    return f"monster/{species.name.lower()}"


def trap_sprite(kind: TrapKind) -> str:
    return f"trap/{kind.value}"


def sprite_at(game: Game, cell: Cell) -> str:
    """The sprite for a creature, an item, stairs or a trap that the screen shows at a cell."""
    code, color = int(game.bios.codes.flat[cell]), int(game.bios.colors.flat[cell])
    return sprite_for(game, cell, code, color)


def sprite_for(game: Game, cell: Cell, code: int, color: int) -> str:
    """The same, given the cell's character and colour."""
    if code in LETTERS:
        kin = _SPECIES_OF[code]
        if len(kin) > 1:  # the dragons, which only colour tells apart
            kin = [species for species in kin if species.color == color]
        return species_sprite(kin[0]) if kin else "monster/dragon"
    if code in CATEGORIES:
        return _lying_sprite(game, cell, CATEGORIES[code], color)
    if code == Tile.TRAP:
        return told_trap_sprite(game, cell) or "trap"
    return FACES.get(code) or TERRAIN_SPRITES.get(code, "")


def told_trap_sprite(game: Game, cell: Cell) -> str | None:
    """The sprite of a found trap that `v` would name."""
    kind = told_trap(game, cell)
    return trap_sprite(kind) if kind else None


def _kind_sprite(kind: Kind) -> str:
    return f"{FACTS[kind].category.name}/{FACTS[kind].name}".lower()


def _lying_sprite(game: Game, cell: Cell, category: Category, color: int) -> str:
    if is_told(game, cell):
        item = told_item(game, cell)
        if item and item.category is category:
            return item_sprite(game, item)
        if category is Category.WEAPON:
            return "missile"
    if game.display.in_color and not game.hero.deluded:
        kinds = [kind for kind in KINDS[category] if FACTS[kind].color == color]
        if len(kinds) == 1:
            return _kind_sprite(kinds[0])
    return category.name.lower()
