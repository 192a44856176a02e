"""A script for each category of MAG's items, played once for every kind in it."""

from collections.abc import Callable
from functools import partial

from retro.games.mag.items.kinds import Category, Kind
from retro.games.mag.world.geometry import STEP, direction_to
from retro.games.mag.world.terrain import Has

from .mag_player import DIRECTIONS, Player

RANK_POTIONS = (Kind.POTION_OF_RAISE_LEVEL, Kind.POTION_OF_HEROISM)  # idle at the top ranks
STURDY = "m"  # the minotaur has no power, and lives through a few blows
TURNS_TO_WEAR_OFF = {
    Kind.POTION_OF_BLINDNESS: 820,
    Kind.POTION_OF_INVISIBILITY: 520,
    Kind.POTION_OF_SEE_INVISIBLE: 300,
    Kind.POTION_OF_DELUSION: 150,
    Kind.POTION_OF_LEVITATION: 160,
    Kind.POTION_OF_SELF_POLYMORPH: 110,
    Kind.POTION_OF_HEROISM: 90,
    Kind.ROD_OF_MONSTER_INVISIBILITY: 155,
    Kind.RING_OF_TELEPORTATION: 300,
}


def eat(kind: Kind, player: Player) -> None:
    helpings = 40 if kind is Kind.MUSHROOM else 4
    player.become_wizard(rank=1)
    player.conjure(kind, helpings)
    for _ in range(helpings):
        player.use("e", kind)
    player.wait(20)


def drink_and_throw(kind: Kind, player: Player) -> None:
    player.become_wizard(rank=8 if kind in RANK_POTIONS else None)
    player.conjure(kind, 7)
    for _ in range(4):
        player.summon(STURDY)
        player.use("t", kind)
    player.fight()
    for _ in range(2):
        player.use("q", kind)
        player.summon("i" if kind is Kind.POTION_OF_SEE_INVISIBLE else "k")
        player.wander(5)
        player.wait(TURNS_TO_WEAR_OFF.get(kind, 20))


def read(kind: Kind, player: Player) -> None:
    player.become_wizard(rank=7)
    player.conjure(Kind.WAND_OF_LIGHTNING, bonus=1)
    player.conjure(kind, 8)
    for _ in range(8):
        player.summon("n")
        player.use("r", kind)
        player.rest(2)
        player.fight(8)
        player.wait(3)
    player.identify_pack()


def zap(kind: Kind, player: Player) -> None:
    """At monsters, and at a wall so that the bolt comes back."""
    player.become_wizard(rank=9)
    player.conjure(kind, bonus=30)
    for letter in (STURDY, *player.random.sample("cdlvAFGL", 2)):
        player.summon(letter)
        player.use("z", kind)
        player.use("z", kind)
        player.fight(6)
    player.do(">")
    for _ in range(5):
        zap_self(kind, player)
        player.wait(TURNS_TO_WEAR_OFF.get(kind, 10))


def zap_self(kind: Kind, player: Player) -> None:
    flags = player.game.level.flags
    player.go_until(lambda cell: flags[cell + STEP[0]] & Has.STONE, 10)
    player.use("z", kind, DIRECTIONS[0])


def put_on(kind: Kind, player: Player) -> None:
    """Wear a ring through everything that some ring changes."""
    player.become_wizard(rank=6)
    player.conjure(kind, bonus=2)
    player.use("p", kind, "l")
    for wand in (Kind.STAFF_OF_FIRE, Kind.STAFF_OF_FROST):
        player.conjure(wand, bonus=5)
        zap_self(wand, player)
    for letter in "Qv":
        player.summon(letter)
        player.rest(3)
        player.fight(10)
    player.use("t", Kind.ARROW)
    player.wait(TURNS_TO_WEAR_OFF.get(kind, 30))
    player.use("p", kind)


def wield_and_throw(kind: Kind, player: Player) -> None:
    player.become_wizard()
    player.conjure(kind, bonus=1)
    player.use("w", kind, "r")
    for missile in dict.fromkeys((kind, Kind.ARROW, Kind.CROSSBOW_BOLT, Kind.SLING_BULLET)):
        player.conjure(missile, 1 if missile is Kind.BOULDER else 2)
        player.summon(STURDY)
        player.use("t", missile)
        player.use("t", missile, player.random.choice(DIRECTIONS))
        player.fight(5)
    player.do("x")
    player.show_pack()


def wear(command: str, kind: Kind, player: Player) -> None:
    player.become_wizard(rank=1)
    player.conjure(kind, bonus=1)
    player.use(command, kind)
    player.summon("S")
    player.rest(3)
    player.use(command, kind)


def unlock(kind: Kind, player: Player) -> None:
    """Try a key or the chime on locked doors."""
    player.become_wizard()
    for _ in range(8 if kind is Kind.CHIME else 2):
        while not (doors := [door.cell for door in player.game.level.doors if door.lock]):
            player.do(">")
        beside = [doors[0] + step for step in STEP[::2]]
        if player.go_until(beside.__contains__):
            player.conjure(kind)
            way = DIRECTIONS[direction_to(player.game.hero.cell, doors[0])]
            player.use("ctrl+u" if kind is Kind.CHIME else "ctrl+k", kind, way)
            player.do(way)
            player.show_pack()
        player.do(">")


def apply_tool(kind: Kind, player: Player) -> None:
    if kind is Kind.CHIME:
        unlock(kind, player)
        return
    player.become_wizard()
    for letter in "fgRWqyAL":
        player.conjure(kind)
        player.summon(letter)
        if kind in (Kind.OIL_FLASK, Kind.TINDERBOX):
            player.conjure(Kind.OIL_FLASK)
            player.use("t", Kind.OIL_FLASK)
            player.conjure(Kind.OIL_FLASK)
            player.use("ctrl+u", Kind.TINDERBOX, player.letter_of(Kind.OIL_FLASK) or "escape")
            if kind is Kind.OIL_FLASK:
                player.use("t", kind)
            else:
                player.wait(55)
        else:
            player.use("ctrl+u", kind)
            player.use("ctrl+u", kind)
        player.fight(6)


def carry(kind: Kind, player: Player) -> None:
    player.become_wizard(rank=1)
    player.conjure(kind, 3)
    player.show_pack()
    player.use("d", kind)
    player.do("g")


ITEM_TRIALS: dict[Category, Callable[[Kind, Player], None]] = {
    Category.FOOD: eat,
    Category.POTION: drink_and_throw,
    Category.SCROLL: read,
    Category.WAND: zap,
    Category.RING: put_on,
    Category.WEAPON: wield_and_throw,
    Category.ARMOR: partial(wear, "W"),
    Category.SHIELD: partial(wear, "S"),
    Category.KEY: unlock,
    Category.TOOL: apply_tool,
    Category.GEM: carry,
    Category.COINS: carry,
}
