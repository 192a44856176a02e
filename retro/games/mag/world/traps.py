"""The nine traps. Each has one function for the hero and one for monsters."""

from collections.abc import Callable

from retro.games.mag.creatures import conditions
from retro.games.mag.creatures.health import hurt
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.wounds import wound
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.missiles import Missile, fly
from retro.games.mag.registry import Registry
from retro.games.mag.screens.dungeon_map import draw_cell
from retro.games.mag.timers import Event
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import STEP, STRAIGHT, Cell, diggable, opposite
from retro.games.mag.world.level import TrapKind
from retro.games.mag.world.sight import in_sight, say_if_seen
from retro.games.mag.world.teleport import teleport_hero, teleport_monster
from retro.games.mag.world.terrain import Has, Tile

on_hero = Registry[TrapKind, Callable[[Game], None]]()
on_monster = Registry[TrapKind, Callable[[Game, Monster], None]]()

UNAVOIDABLE = (TrapKind.PENDULUM, TrapKind.SPEAR)  # these have their own ways to miss


def spring_on_hero(game: Game) -> None:
    cell = game.hero.cell
    kind = game.level.trap_at(cell).kind
    game.killer = "trap"
    if kind in UNAVOIDABLE or not _avoids(game, kind):
        on_hero[kind](game)
    game.level.tiles[cell] = Tile.TRAP
    draw_cell(game, cell)


def spring_on_monster(game: Game, monster: Monster) -> None:
    cell = monster.cell
    game.killer = "trap"
    on_monster[game.level.trap_at(cell).kind](game, monster)
    if in_sight(game, cell):
        game.level.tiles[cell] = Tile.TRAP
    draw_cell(game, cell)


def _knows_trap(game: Game) -> bool:
    return game.level.tiles[game.hero.cell] == Tile.TRAP


def _avoids(game: Game, kind: TrapKind) -> bool:
    if (_knows_trap(game) and game.roll(2)) or game.one_in(20):
        game.say("You step clear of a {trap} trap.", trap=kind.value)
        return True
    game.bell()
    return False


@on_hero(TrapKind.WEB)
def web(game: Game) -> None:
    game.say("You blunder into a great clinging web!")
    if game.rings_of(Kind.RING_OF_FREE_ACTION):
        game.say("Its strands shrivel at your touch.")
    else:
        game.hero.stuck = True
        game.schedule(Event.STRUGGLE, 1)


@on_monster(TrapKind.WEB)
def web_monster(game: Game, monster: Monster) -> None:
    monster.stuck = True
    say_if_seen(game, monster, "The {monster} thrashes about in a web!")


@on_hero(TrapKind.STUN)
def stun(game: Game) -> None:
    game.say("KRAKK!  A jolt leaps from the floor and rattles your teeth!")
    conditions.shock(game)


@on_monster(TrapKind.STUN)
def stun_monster(game: Game, monster: Monster) -> None:
    game.say("You hear something crackle.", topic=Topic.NOISE)
    if game.roll(2):
        monster.stuck = True
    else:
        monster.confused = True
    wound(game, monster, 1)


@on_hero(TrapKind.PENDULUM)
def pendulum(game: Game) -> None:
    game.say("A great bladed pendulum sweeps out of the dark...")
    if game.roll(20) > game.hero.rank and (not _knows_trap(game) or game.roll(2)):
        game.say("It bites deep!")
        hurt(game, game.roll(5) + 5 + game.depth, "pendulum trap")
    else:
        game.say("It only parts your hair!")


@on_monster(TrapKind.PENDULUM)
def pendulum_monster(game: Game, monster: Monster) -> None:
    say_if_seen(game, monster, "A swinging blade catches the {monster}!")
    wound(game, monster, game.roll(5) + 5 + game.depth)


@on_hero(TrapKind.WEED)
def weed(game: Game) -> None:
    game.say("A creeper whips up and takes you by the throat!")
    if game.rings_of(Kind.RING_OF_FREE_ACTION):
        game.say("It can get no grip on you!")
    else:
        game.hero.strangled = True
        game.schedule(Event.STRUGGLE, 1)


@on_monster(TrapKind.WEED)
def weed_monster(game: Game, monster: Monster) -> None:
    say_if_seen(game, monster, "A creeper whips up and seizes the {monster}!")
    monster.stuck = True
    wound(game, monster, game.roll(4) + 1)


@on_hero(TrapKind.NEEDLE)
def needle(game: Game) -> None:
    game.say("Ow!  A venomed needle goes through your boot.")
    hurt(game, game.roll(5) + 5, "poison needle")
    if not conditions.change_strength(game, -game.roll(2) - 1):
        game.say("The venom does you no harm!")


@on_monster(TrapKind.NEEDLE)
def needle_monster(game: Game, monster: Monster) -> None:
    say_if_seen(game, monster, "The {monster} treads on a needle.")
    wound(game, monster, game.roll(5) + 5)


@on_hero(TrapKind.GAS)
def gas(game: Game) -> None:
    game.say("Sweet vapor hisses from the floor, and you nod off.")
    conditions.sleep(game, game.roll(5) + 5)


@on_monster(TrapKind.GAS)
def gas_monster(game: Game, monster: Monster) -> None:
    say_if_seen(game, monster, "Pale vapor curls round the {monster}.")
    monster.asleep = True


@on_hero(TrapKind.BEAR)
def bear_trap(game: Game) -> None:
    game.say("A bear trap clamps its jaws round your ankle!")
    hurt(game, game.roll(6) + 1, "bear trap")
    game.hero.stuck = True
    game.schedule(Event.STRUGGLE, conditions.struggles_needed(game))


@on_monster(TrapKind.BEAR)
def bear_trap_monster(game: Game, monster: Monster) -> None:
    say_if_seen(game, monster, "A bear trap closes its jaws on the {monster}.")
    monster.stuck = True
    wound(game, monster, game.roll(6) + 1)


@on_hero(TrapKind.SPEAR)
def spear(game: Game) -> None:
    _launch_spear(game, game.hero.cell, game.hero.room)


@on_monster(TrapKind.SPEAR)
def spear_monster(game: Game, monster: Monster) -> None:
    _launch_spear(game, monster.cell, monster.room)


def _launch_spear(game: Game, cell: Cell, room: int | None) -> None:
    level = game.level
    direction = STRAIGHT[game.roll(4)]
    if room is not None and level.rooms[room].maze:
        game.say("A trap clicks underfoot, and that is all.")
        return
    while level.room_numbers[cell] == room and diggable(cell):
        cell += STEP[direction]
    cell -= STEP[direction]
    if in_sight(game, cell):
        game.say("A slot opens and a spear flies across the room!")
    game.killer = "flying spear"
    fly(game, Missile(Item(Kind.SPEAR), cell, opposite(direction), 80, to_hit=1, extra_damage=1))


@on_hero(TrapKind.TELEPORT)
def teleport(game: Game) -> None:
    conditions.confuse(game, 1 + game.roll(3))
    cell = game.hero.cell
    teleport_hero(game)
    game.level.flags[cell] |= Has.SEEN


on_monster[TrapKind.TELEPORT] = teleport_monster
