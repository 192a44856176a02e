"""The scripts that play MAG for the catalogue.

A hash sees only the generator and the screen, so each script brings what it tries into view: it
waits for effects to wear off, kills what it has wounded, and lists what it has picked up.
"""

import zlib
from collections.abc import Container, Iterator
from contextlib import closing, suppress
from functools import partial

from retro.descriptions.setup import DOS_SEEDS, spelled
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.items.kinds import KINDS, Category, Kind
from retro.games.mag.world.geometry import STEP, within
from retro.games.mag.world.level import TrapKind
from retro.games.mag.world.terrain import Tile

from . import mag_rarities
from .mag_items import ITEM_TRIALS
from .mag_player import DIRECTIONS, GameEndedError, Player, Script
from .stored import StoredGame

LETTERS = sorted({species.letter for species in SPECIES})


def names() -> list[str]:
    return [name for name, _, _ in _plans()]


def games(only: Container[str] | None = None) -> Iterator[StoredGame]:
    """Play the scripts, and give their keys."""
    for name, level, script in _plans():
        if only is None or name in only:
            # From the name, so that adding a game changes no other.
            number = mag_rarities.SEEDS.get(name, zlib.crc32(name.encode()))
            seed = spelled(number % DOS_SEEDS, True) if name.startswith("dos-") else number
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
    for script, levels in (OTHER_SCRIPTS | mag_rarities.SCRIPTS).items():
        for number, level in enumerate(levels, 1):
            yield f"{script.__name__}-{number}", level, script
    for script, levels in DOS_SCRIPTS.items():
        for number, level in enumerate(levels, 1):
            yield f"dos-{script.__name__}-{number}", level, script


# Monsters and traps


def meet(letter: str, player: Player) -> None:
    """Take its blows in thin armor, back away from it, and kill it."""
    player.become_wizard(rank=13)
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
    player.become_wizard(rank=8)
    game = player.game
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
    """The rations head the list, above the hashed rows, so they are counted by eating them."""
    for _ in range(2):
        player.use("e", Kind.FOOD_RATION)
    player.show_pack()


def survey(player: Player) -> None:
    """See every level down to below the Sapphire's."""
    player.become_wizard()
    for _ in range(28):
        player.reveal()
        player.do(">")


def loot(player: Player) -> None:
    """Gather the things of several levels, and identify them."""
    player.become_wizard()
    player.do("m")
    for _ in range(4):
        for lying in player.game.level.items[:]:
            if lying.item.category not in (Category.COINS, Category.GEM):
                player.go_to(lying.cell, 60)
        player.identify_pack()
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
    player.identify_pack()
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


def slay_dragons(player: Player) -> None:
    """A wizard can summon only one of the four, so seek out those that live here."""
    player.become_wizard()
    for monster in player.game.level.monsters[:]:
        if monster.letter == "D":
            player.approach(monster, 3)
            player.rest(8)
            player.fight()


def roam(player: Player) -> None:
    """The commands that no other script needs: runs, counts, macros, searches and torches."""
    player.become_wizard()
    for _ in range(60):
        way = player.random.choice(DIRECTIONS)
        commands = (way.upper(), "f" + way, "3" + way, "{" + way + "s}", ";", ":", "a", "v", "x")
        for key in player.random.choice(commands):
            player.do(key)
        if player.random.randrange(6) == 0:
            player.do("ctrl+e")
            player.do("@")
    for _ in range(3):
        player.go_until(lambda cell: player.game.level.tiles[cell + STEP[0]] in Tile.TORCHES)
        player.do("E")
        player.use("I", Kind.TINDERBOX)
        player.do(">")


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


def bounce_spray(player: Player) -> None:
    """It changes colour as it flies, and comes back over its own trail."""
    player.become_wizard()
    player.conjure(Kind.ROD_OF_POLYMORPH, bonus=30)
    for way in "hjkl" * 2:
        player.use("z", Kind.ROD_OF_POLYMORPH, way)


def teleport_about(player: Player) -> None:
    """Now and then this lands on a monster in a corridor."""
    player.become_wizard()
    for _ in range(100):
        player.do("@")
        player.do(".")


# Each script is played once from each of its starting levels.
OTHER_SCRIPTS: dict[Script, tuple[int, ...]] = {
    begin: (1,) * 50,
    survey: (1, 1),
    loot: (1, 5, 12),
    labyrinth: (4, 22),
    quest: (25, 25),
    mortal: (1, 1, 1, 2, 4, 8),
    slay_dragons: (21, 22, 23, 23, 24, 24),
    roam: (1, 9),
    starve: (1,),
}
# The two builds share all other rules, so these games go where the two differ.
DOS_SCRIPTS: dict[Script, tuple[int, ...]] = {
    survey: (1,),
    loot: (3, 21),
    labyrinth: (12,),
    quest: (25,),
    mortal: (1, 1, 3),
    bounce_spray: (2,),
    teleport_about: (2, 6, 10, 14),
}
