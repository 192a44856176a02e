"""The Sapphire and the other things that are used with Ctrl+U."""

from collections.abc import Callable

from retro.games.mag.creatures.health import heal
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.traits import Trait
from retro.games.mag.creatures.wounds import slay
from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.bolts import fire_bolt
from retro.games.mag.items.carrying import burden, lighten
from retro.games.mag.items.choosing import Action
from retro.games.mag.items.explosions import explode
from retro.games.mag.items.fire import light_oil
from retro.games.mag.items.item import Mark
from retro.games.mag.items.keys import ring_chime
from retro.games.mag.items.kinds import Kind, Use
from retro.games.mag.items.outcome import NO_EFFECT, Outcome
from retro.games.mag.items.pack import Slot
from retro.games.mag.registry import Registry
from retro.games.mag.screens.dungeon_map import draw_cell
from retro.games.mag.world.geometry import AROUND, NOWHERE, bearing
from retro.games.mag.world.places import cell_in, first_cell_with
from retro.games.mag.world.sight import in_sight, say_of
from retro.games.mag.world.teleport import teleport_hero
from retro.games.mag.world.terrain import Has, Tile

tool = Registry[Kind, Callable[[Game, Slot], Outcome | None]]()

UNMOVED = "The {monster} takes no notice."


def use(game: Game, slot: Slot) -> Outcome | None:
    return tool[game.pack[slot].kind](game, slot)


@tool(Kind.SAPPHIRE)
def sapphire(game: Game, slot: Slot) -> None:
    hero = game.hero
    if game.pack[slot].enchantment <= 0:
        game.say("A glint stirs in its depths, and dies.")
        return
    game.say("The Sapphire wakes, and blue fire pours between your fingers!")
    game.pack[slot].enchantment -= 1
    heal(game, greatly=True)
    game.say("The air itself catches light!")
    game.top_line.skip_more = True

    centre = hero.cell
    for offset in AROUND[1:]:
        if game.roll(2) and game.level.tiles[centre + 2 * offset] != Tile.ROCK:
            explode(game, centre + 2 * offset)
    centre = hero.cell
    for _ in range(figures.SAPPHIRE_BOLTS):
        hero.cell = NOWHERE  # out of the lightning's way
        origin = cell_in(game, game.hero_room) if game.hero_room else centre
        fire_bolt(game, Kind.WAND_OF_LIGHTNING, origin, game.roll(8))
        hero.cell = centre
        draw_cell(game, centre)
    game.say("The Sapphire sleeps again.")


@tool(Kind.COMPASS)
def compass(game: Game, slot: Slot) -> None:
    if game.on_sapphire_level or game.hero.in_labyrinth:
        game.say("The needle whirls and will not settle...")
        game.say("It is no help here!")
        return
    stairs = first_cell_with(game, Tile.DOWN_STAIRS)
    game.say("The needle swings to the {side}.", side=bearing(game.hero.cell, stairs))
    if game.one_in(figures.ODDS[Kind.COMPASS]) and not game.level.flags[stairs] & Has.MONSTER:
        game.say("Then it leaps that way, and drags you with it!")
        teleport_hero(game, stairs)


@tool(Kind.CROSS)
def cross(game: Game, slot: Slot) -> None:
    def repel(monster: Monster) -> bool:
        if game.roll(2) and monster.has(Trait.UNHOLY) and not monster.asleep:
            say_of(game, monster, "The {monster} cowers before it!")
            monster.scared = True
        else:
            say_of(game, monster, UNMOVED)
        return False

    _show_to_monsters(game, repel)


@tool(Kind.MIRROR)
def mirror(game: Game, slot: Slot) -> None:
    def reflect(monster: Monster) -> bool:
        traits = monster.species.traits if game.roll(2) and not monster.asleep else frozenset()
        if Trait.VAIN in traits:
            game.say("The fairy flees from a rival so much prettier!")
            monster.scared = True
        elif Trait.SELF_DAZING in traits:
            game.say("The gorgon is bewildered by its own reflection!")
            monster.confused = True
        elif Trait.FEARS_DEATH in traits:
            game.say("The reaper looks upon Death, and quails!")
            monster.scared = True
        elif Trait.VOLATILE in traits:
            game.say("The will-o-wisp meets its own light and bursts!")
            explode(game, monster.cell, "detonating will-o-wisp")
            slay(game, monster)
        else:
            say_of(game, monster, UNMOVED)
            return False
        return True

    _show_to_monsters(game, reflect)


def _show_to_monsters(game: Game, reacts: Callable[[Monster], bool]) -> None:
    """Let each monster in sight react, until one gives True."""
    seen = False
    for monster in game.level.monsters:
        if in_sight(game, monster.cell):
            seen = True
            if reacts(monster):
                return
    if not seen:
        game.say(NO_EFFECT)


@tool(Kind.TINDERBOX)
def tinderbox(game: Game, slot: Slot) -> None:
    Action("L", "ignite", Use.IGNITE, light_oil)(game)


@tool(Kind.ETHEREAL_OIL)
def ethereal_oil(game: Game, slot: Slot) -> Outcome:
    Action("s", "coat with oil", Use.ANY, _halve_weight)(game)
    return Outcome.USED_UP


def _halve_weight(game: Game, slot: Slot) -> Outcome:
    item = game.pack[slot]
    lighten(game, item)
    item.marks |= Mark.ETHEREAL
    burden(game, item.weight())
    return Outcome.SHOW


tool[Kind.CHIME] = ring_chime
