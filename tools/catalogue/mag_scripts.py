"""The scripts that play MAG for the catalogue.

A hash sees only the generator and the screen, so each script brings what it tries into view: it
waits for effects to wear off, kills what it has wounded, and lists what it has picked up.
"""

import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial

from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.items.item import Mark
from retro.games.mag.items.kinds import KINDS, Category, Kind
from retro.games.mag.world.geometry import STEP, direction_to, within
from retro.games.mag.world.level import TrapKind
from retro.games.mag.world.terrain import Has, Tile

from .mag_player import DIRECTIONS, GameEndedError, Player
from .stored import StoredGame

Script = Callable[[Player], None]

LETTERS = sorted({species.letter for species in SPECIES})
STURDY = "m"  # the minotaur has no power, and lives through a few blows
TURNS_TO_WEAR_OFF = {
    Kind.POTION_OF_BLINDNESS: 820,
    Kind.POTION_OF_INVISIBILITY: 520,
    Kind.POTION_OF_SEE_INVISIBLE: 300,
    Kind.POTION_OF_DELUSION: 150,
    Kind.POTION_OF_LEVITATION: 160,
    Kind.POTION_OF_SELF_POLYMORPH: 110,
    Kind.POTION_OF_HEROISM: 90,
    Kind.SCROLL_OF_CONFUSE_MONSTER: 60,
    Kind.ROD_OF_POLYMORPH: 60,
    Kind.ROD_OF_MONSTER_INVISIBILITY: 80,
    Kind.RING_OF_TELEPORTATION: 300,
}


def games() -> Iterator[StoredGame]:
    for name, level, script in _plans():
        seed = zlib.crc32(name.encode())  # so that adding a game changes no other
        player = Player(seed, level)
        with closing(player.runner), suppress(GameEndedError):
            script(player)
        yield StoredGame("mag", name, seed, level, player.keys)


def _plans() -> Iterator[tuple[str, int, Script]]:
    """The name, starting level and script of each game."""
    for category, trial in ITEM_TRIALS.items():
        for kind in KINDS[category]:
            yield f"item-{kind.name.lower()}", 2, partial(trial, kind)
    for letter in LETTERS:
        name = next(species.name for species in SPECIES if species.letter == letter)
        yield f"monster-{name.replace(' ', '_')}", 3, partial(meet, letter)
    for trap in TrapKind:
        yield f"trap-{trap.name.lower()}", 11, partial(spring, trap)
    for script, levels in OTHER_SCRIPTS.items():
        for number, level in enumerate(levels, 1):
            yield f"{script.__name__}-{number}", level, script


# Items


def eat(kind: Kind, player: Player) -> None:
    helpings = 40 if kind is Kind.MUSHROOM else 4
    player.become_wizard(strong=False)
    player.conjure(kind, helpings)
    for _ in range(helpings):
        player.use("e", kind)
    player.wait(20)


def drink_and_throw(kind: Kind, player: Player) -> None:
    player.become_wizard(strong=kind is not Kind.POTION_OF_RAISE_LEVEL)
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
    player.become_wizard(strong=False)
    for _ in range(6):
        player.do("ctrl+x")
    player.conjure(Kind.WAND_OF_LIGHTNING, bonus=1)
    player.conjure(kind, 8)
    for _ in range(8):
        player.summon("n")
        player.use("r", kind)
        player.rest(2)
        player.fight(8)
        player.wait(TURNS_TO_WEAR_OFF.get(kind, 3))
    identify_pack(player)


def zap(kind: Kind, player: Player) -> None:
    """At monsters, and at a wall so that the bolt comes back."""
    player.become_wizard(strong=False)
    for _ in range(8):
        player.do("ctrl+x")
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
    player.become_wizard(strong=False)
    for _ in range(5):
        player.do("ctrl+x")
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
    player.become_wizard(strong=False)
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
            player.do("<" if player.game.depth > 20 else ">")
            if player.game.depth > 20:
                return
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
    player.become_wizard(strong=False)
    player.conjure(kind, 3)
    player.show_pack()
    player.use("d", kind)
    player.do("g")


def identify_pack(player: Player) -> None:
    pack = player.game.pack
    for slot in range(len(pack)):
        if Mark.IDENTIFIED not in pack[slot].marks:
            player.do("tab", pack.letter(slot), "escape")
    player.show_pack()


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


# Monsters and traps


def meet(letter: str, player: Player) -> None:
    """Take its blows in thin armor, back away from it, and kill it."""
    player.become_wizard(strong=False)
    for _ in range(12):
        player.do("ctrl+x")
    player.conjure(Kind.GOLD, 50)
    for _ in range(2):
        player.summon(letter)
        player.summon(letter)
        player.rest(10)
        player.wander(6)
        player.fight(6)
    player.do("m")
    player.fight(12)


def spring(kind: TrapKind, player: Player) -> None:
    """Walk on and off a trap, then lead monsters over it."""
    player.become_wizard(strong=False)
    game = player.game
    for _ in range(7):
        player.do("ctrl+x")
    player.conjure(Kind.LONG_SWORD, bonus=9)
    player.use("w", Kind.LONG_SWORD, "r")
    while not (traps := [trap.cell for trap in game.level.traps if trap.kind is kind]):
        player.do(">")
    for _ in range(8):
        player.go_to(traps[0], 80)
        player.go_until(lambda cell: cell != traps[0], 15)
    for _ in range(12):
        player.go_until(lambda cell: within(cell, traps[0], 1) and cell != traps[0], 40)
        player.summon("n")
        player.wander(3)
        player.fight(4)


# Levels and whole games


def begin(player: Player) -> None:
    player.show_pack()


def survey(player: Player) -> None:
    """See every level down to below the Sapphire's."""
    player.become_wizard()
    for _ in range(28):
        player.reveal()
        player.do(">")


def loot(player: Player) -> None:
    """Have the things of several levels brought near, and identify them."""
    player.become_wizard()
    player.do("m")
    for _ in range(4):
        for lying in player.game.level.items[:]:
            if lying.item.category not in (Category.COINS, Category.GEM):
                player.go_to(lying.cell, 60)
        identify_pack(player)
        player.do(">")


def labyrinth(player: Player) -> None:
    player.become_wizard()
    player.conjure(Kind.SCROLL_OF_THE_LABYRINTH)
    player.use("r", Kind.SCROLL_OF_THE_LABYRINTH)
    take_stairs(player, "<")
    player.wait(10)


def quest(player: Player) -> None:
    """Take the Sapphire from its dragons, use it, and carry it out."""
    player.become_wizard()
    player.do("m")
    player.do("m")
    (sapphire,) = [each for each in player.game.level.items if each.item.kind is Kind.SAPPHIRE]
    player.go_to(sapphire.cell, 500)
    player.do("g")
    for _ in range(6):
        player.use("ctrl+u", Kind.SAPPHIRE)
    identify_pack(player)
    while True:
        player.do("<")


def mortal(player: Player) -> None:
    """Play with no wizard's help until the end: gather, try things out, and go down."""
    game = player.game
    for _ in range(5):
        for lying in game.level.items[:5]:
            player.go_to(lying.cell, 60)
            player.fight()
            player.do(player.random.choice("qrzpe"))
        take_stairs(player, ">")
    player.do("Q", "y")


def take_stairs(player: Player, command: str) -> None:
    tiles, stairs = player.game.level.tiles, Tile.UP_STAIRS if command == "<" else Tile.DOWN_STAIRS
    player.go_until(lambda cell: tiles[cell] == stairs, 300)
    player.do(command)


def starve(player: Player) -> None:
    """Be poisoned, and get the strength back while hunger sets in."""
    player.become_wizard()
    player.conjure(Kind.POTION_OF_POISON, 3)
    for _ in range(3):
        player.use("q", Kind.POTION_OF_POISON)
    player.wait(2000)


# Each script is played once from each of its starting levels.
OTHER_SCRIPTS: dict[Script, tuple[int, ...]] = {
    begin: (1,) * 60,
    survey: (1, 1),
    loot: (1, 5, 12),
    labyrinth: (4, 22),
    quest: (25, 25),
    mortal: (1, 1, 1, 2, 4, 8),
    starve: (1,),
}
