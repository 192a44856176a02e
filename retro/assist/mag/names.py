"""What to call the things on the map. A symbol tells no more than its sort."""

from retro.assist.mag.chart import COVERED
from retro.assist.mag.survey import Survey
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.items.kinds import SYMBOLS
from retro.games.mag.items.naming import with_article
from retro.games.mag.world.geometry import Cell
from retro.games.mag.world.terrain import Tile

_SORTS = (
    *("food", "a potion", "a scroll", "a wand, staff or rod", "a ring", "a weapon"),
    *("armor", "a shield", "a key", "a tool", "a gem", "coins"),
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


def monster_at(survey: Survey, cell: Cell) -> str:
    if survey.game.hero.deluded:
        return "some creature"
    kin = [species for species in SPECIES if ord(species.letter) == survey.codes[cell]]
    if len(kin) > 1:  # the dragons, which only colour tells apart
        kin = [species for species in kin if species.color == survey.colors[cell]]
    return with_article(kin[0].name) if kin else "a dragon"


def thing_at(survey: Survey, cell: Cell) -> str | None:
    """The uppermost thing at a cell, and any stairs or trap under it; None where all is blank."""
    chart = survey.chart
    ground = "a locked door" if cell in chart.locked else TILE_NAMES.get(chart.tiles[cell])
    if cell == survey.here:
        thing = "you"
    elif survey.shows_monster(cell):
        thing = monster_at(survey, cell)
    elif cell in chart.items:
        thing = "some object" if survey.game.hero.deluded else ITEM_NAMES[chart.items[cell]]
        if not survey.shows_item(cell):
            thing += ", seen earlier"
    else:
        return ground
    return f"{thing}, on {ground}" if chart.tiles[cell] in LANDMARKS else thing
