"""The `v` command: point out each thing in view."""

from retro.games.mag.creatures.monster import Monster
from retro.games.mag.game import Game
from retro.games.mag.items.naming import capitalized, describe, with_article
from retro.games.mag.screens import colors
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.screens.top_line import MORE, erase, wait_to_go_on
from retro.games.mag.world.geometry import COLUMNS, Cell, within
from retro.games.mag.world.sight import in_sight, monster_name
from retro.games.mag.world.terrain import Has, Tile

# By whether it is asleep, and whether it carries anything.
MONSTER = {
    (False, False): "{monster}, awake.",
    (False, True): "{monster}, awake and holding:",
    (True, False): "One {monster}, asleep.",
    (True, True): "One {monster}, asleep and holding:",
}
# Each away from the hero, then under him.
TRAP = ("Beware the {trap} trap.", "You stand on the {trap} trap.")
ITEM = ("Lying there: {item}.", "At your feet: {item}.")
STAIRS_DOWN = ("Stairs lead down there.", "Stairs lead down from here.")
STAIRS_UP = ("Stairs lead up there.", "Stairs lead up from here.")


def look_around(game: Game) -> None:
    level, here = game.level, game.hero.cell
    if game.hero.blind:
        game.refuse("Look all you like: you are blind.")
        return
    if game.hero.deluded:
        game.say("Oooh.  It all ripples so beautifully!")
        return

    game.display.color(colors.GRAY)
    monsters = [each for each in level.monsters if not each.dead and _is_near(game, each.cell)]
    traps = [t for t in level.traps if in_sight(game, t.cell) and level.tiles[t.cell] == Tile.TRAP]
    items = [lying for lying in level.items if _is_near(game, lying.cell)]
    stairs = [at for at, has in enumerate(level.flags) if has & Has.STAIRS and _is_near(game, at)]
    for monster in monsters:
        _point_out_monster(game, monster)
    for trap in traps:
        _point_out(game, trap.cell, TRAP[trap.cell == here], trap=trap.kind.value)
    for lying in items:
        _point_out(game, lying.cell, ITEM[lying.cell == here], item=describe(game, lying.item))
    for cell in stairs:
        templates = STAIRS_DOWN if level.tiles[cell] == Tile.DOWN_STAIRS else STAIRS_UP
        _point_out(game, cell, templates[cell == here])
    if monsters or traps or items or stairs:
        erase(game)
    else:
        game.say("Nothing here is worth a second glance.")


def _is_near(game: Game, cell: Cell) -> bool:
    """In sight, and not merely detected from another room."""
    same_room = game.hero.room is not None and game.level.room_numbers[cell] == game.hero.room
    return in_sight(game, cell) and (same_room or within(game.hero.cell, cell, 1))


def _point_out_monster(game: Game, monster: Monster) -> None:
    name = monster_name(game, monster)
    name = name if monster.asleep else capitalized(with_article(name))
    _point_out(game, monster.cell, MONSTER[monster.asleep, bool(monster.items)], monster=name)
    for item in monster.items:
        template = "{item}" if item is monster.items[-1] else "{item}, and"
        _point_out(game, monster.cell, template, item=describe(game, item))


def _point_out(game: Game, cell: Cell, template: str, **values: object) -> None:
    display, prompt = game.display, MORE.rstrip()
    game.say(template, overprint=True, topic=None, **values)
    if game.top_line.skip_more:
        return
    display.color(colors.WHITE)
    display.write_at(0, len(game.top_line.shown), prompt)
    display.show_cursor(True)
    display.place_cursor(*divmod(cell, COLUMNS))
    wait_to_go_on(game, Asking.LOOK)
    display.show_cursor(False)
    display.write_at(0, len(game.top_line.shown), " " * len(prompt))
