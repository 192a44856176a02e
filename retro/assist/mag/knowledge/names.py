"""What to call the things on the map. Out of view, a symbol tells no more than its sort."""

from retro.assist.mag.knowledge.chart import COVERED, Chart
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.creatures.species import SPECIES, Species
from retro.games.mag.items.kinds import SYMBOLS
from retro.games.mag.items.naming import describe, with_article
from retro.games.mag.world.geometry import Cell
from retro.games.mag.world.terrain import Tile

_SORTS = (
    "food",
    "a potion",
    "a scroll",
    "a wand, staff or rod",
    "a ring",
    "a weapon",
    "armor",
    "a shield",
    "a key",
    "a tool",
    "a gem",
    "coins",
)
ITEM_NAMES = dict(zip(SYMBOLS.encode(), _SORTS, strict=True))
TILE_NAMES = {
    COVERED: "floor",
    Tile.FLOOR: "floor",
    Tile.CORRIDOR: "a corridor",
    Tile.DOOR: "a door",
    Tile.POOL: "water",
    Tile.MARBLE: "a marble wall",
    Tile.TRAP: "a trap",
    Tile.UP_STAIRS: "stairs up",
    Tile.DOWN_STAIRS: "stairs down",
    **dict.fromkeys((Tile.HORIZONTAL_WALL, Tile.VERTICAL_WALL, *Tile.CORNERS), "a wall"),
    **dict.fromkeys(Tile.TORCHES, "a wall torch"),
}
LANDMARKS = (Tile.UP_STAIRS, Tile.DOWN_STAIRS, Tile.TRAP)


def species_at(survey: Survey, cell: Cell) -> Species | None:
    """That of the monster shown at a cell, if the player can tell it."""
    if seen := survey.sight.monsters.get(cell):
        return seen.species
    if survey.game.hero.deluded or not survey.shows_monster(cell):
        return None
    kin = [species for species in SPECIES if ord(species.letter) == survey.codes[cell]]
    if len(kin) > 1:  # the dragons, which only colour tells apart
        kin = [species for species in kin if species.color == survey.colors[cell]]
    return kin[0] if kin else None


def monster_at(survey: Survey, cell: Cell) -> str:
    if species := species_at(survey, cell):
        return with_article(species.name).replace("an unicorn", "a unicorn")
    return "some creature" if survey.game.hero.deluded else "a dragon"


def ground_at(chart: Chart, cell: Cell) -> str | None:
    if cell in chart.locks:
        return f"a door with a {chart.locks[cell].name.lower()} lock"
    if cell in chart.locked:
        return "a locked door"
    if cell in chart.traps and chart.tiles[cell] == Tile.TRAP:
        return f"a {chart.traps[cell].value} trap"
    return TILE_NAMES.get(chart.tiles[cell])


def thing_at(survey: Survey, cell: Cell) -> str | None:
    """The uppermost thing at a cell, and any stairs or trap under it; None where all is blank."""
    chart, sight = survey.chart, survey.sight
    ground = ground_at(chart, cell)
    if cell == survey.here:
        thing = "you"
    elif survey.shows_monster(cell):
        asleep = cell in sight.monsters and sight.monsters[cell].asleep
        thing = monster_at(survey, cell) + ", asleep" * asleep
    elif pile := sight.items.get(cell):
        thing = describe(survey.game, pile[0]) + f" and {len(pile) - 1} more" * (len(pile) > 1)
    elif cell in chart.items:
        thing = "some object" if survey.game.hero.deluded else ITEM_NAMES[chart.items[cell]]
        if not survey.shows_item(cell):
            thing += ", seen earlier"
    else:
        return ground
    return f"{thing}, on {ground}" if chart.tiles[cell] in LANDMARKS else thing
