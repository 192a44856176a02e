"""The flight of a magic bolt."""

from dataclasses import dataclass

from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.odds import roll_needed
from retro.games.mag.creatures.wounds import flinch, is_guarding_stairs
from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.bolt_effects import strike_hero, strike_monster
from retro.games.mag.items.kinds import KINDS, Category, Kind
from retro.games.mag.items.missiles import STREAK_FRAMES, STRIKES_MONSTER
from retro.games.mag.screens import colors
from retro.games.mag.screens.dungeon_map import draw_cell, halt
from retro.games.mag.topics import Topic
from retro.games.mag.world.doors import make_door
from retro.games.mag.world.geometry import STEP, Cell, Direction, diggable, is_diagonal, opposite
from retro.games.mag.world.lighting import put_out_torch
from retro.games.mag.world.sight import in_sight, monster_at, monster_name
from retro.games.mag.world.terrain import Has, Tile

STROKES = b"\xb3/\xc4\\"  # by direction
SKILL = 8
LOOKS = {
    Kind.ROD_OF_DRAIN_LIFE: ("wisp of death", colors.BLUE),
    Kind.ROD_OF_POLYMORPH: ("chromatic spray", None),
    Kind.STAFF_OF_STRIKING: ("force", colors.LIGHT_GREEN),
    Kind.STAFF_OF_FIRE: ("sizzling flame", colors.LIGHT_RED),
    Kind.STAFF_OF_FROST: ("crystaline frost", colors.WHITE),
    Kind.WAND_OF_LIGHTNING: ("crackling bolt", colors.LIGHT_BLUE),
    Kind.WAND_OF_MAGIC_MISSILE: ("phosphorescent globe", colors.LIGHT_CYAN),
}
PLAIN_LOOK = ("ray", colors.YELLOW)
NEVER_A_WONDER = (
    Kind.ROD_OF_ILLUMINATION,
    Kind.ROD_OF_WONDER,
    Kind.ROD_OF_POLYMORPH,
    Kind.STAFF_OF_CURING,
    Kind.WAND_OF_TRAP_DETECTION,
    Kind.WAND_OF_MAGIC_DETECTION,
)


@dataclass(slots=True)
class Bolt:
    kind: Kind
    name: str
    cell: Cell
    direction: Direction
    caster: Monster | None  # else the hero


def fire_bolt(
    game: Game, kind: Kind, origin: Cell, direction: Direction, caster: Monster | None = None
) -> None:
    display, wands = game.display, KINDS[Category.WAND]
    reach = game.pick(figures.BOLT_RANGE)
    if kind is Kind.ROD_OF_WONDER:
        while kind in NEVER_A_WONDER:
            kind = wands[game.roll(len(wands))]
    name, color = LOOKS.get(kind, PLAIN_LOOK)
    game.killer = name
    bolt = Bolt(kind, name, origin, direction, caster)
    tail = 1 if kind is Kind.WAND_OF_MAGIC_MISSILE else 5

    trail: list[Cell] = []
    while len(trail) < reach and _advance(game, bolt):
        display.color(color or (game.roll(16) if display.in_color else colors.GRAY))
        display.put_cell(bolt.cell, STROKES[bolt.direction % 4])
        trail.append(bolt.cell)
        if len(trail) > tail:
            draw_cell(game, trail[-1 - tail])
        if caster:
            game.bios.clock.wait(STREAK_FRAMES)
        else:
            game.bios.wait_ticks(1)
    for cell in trail:
        draw_cell(game, cell)


def _advance(game: Game, bolt: Bolt) -> bool:
    """Move one cell and act there. False if the bolt is spent."""
    flags = game.level.flags
    bolt.cell += STEP[bolt.direction]
    if not diggable(bolt.cell):
        return False
    if bolt.kind is Kind.STAFF_OF_DIGGING and not _dig(game, bolt.cell):
        return False
    if flags[bolt.cell] & Has.STONE:
        if is_diagonal(bolt.direction):
            _deflect(game, bolt)
        else:
            bolt.direction = opposite(bolt.direction)
            if not bolt.caster:
                if in_sight(game, bolt.cell):
                    game.say("The wall throws the {bolt} back!", bolt=bolt.name)
                return True
    if flags[bolt.cell] & Has.MONSTER:
        return _passes_monster(game, bolt, monster_at(game, bolt.cell))
    return bolt.cell != game.hero.cell or _passes_hero(game, bolt)


def _deflect(game: Game, bolt: Bolt) -> None:
    """Glance a diagonal bolt off stone, by which of the two cells behind it are blocked."""
    heading = bolt.direction
    behind_right, behind_left = (heading + 3) % 8, (heading + 5) % 8
    right_blocked, left_blocked = (
        game.level.flags[bolt.cell + STEP[side]] & (Has.STONE | Has.DOOR)
        for side in (behind_right, behind_left)
    )
    if right_blocked and left_blocked:
        game.say("The corner sends it straight back!")
        bolt.direction = opposite(heading)
    elif right_blocked:
        bolt.cell += STEP[behind_left]
        bolt.direction = (heading - 2) % 8
    else:
        bolt.cell += STEP[behind_right]
        # With neither blocked, the original reads the entry before its table of directions.
        bolt.direction = (heading + 2) % 8 if left_blocked else behind_left


def _hits(game: Game, bolt: Bolt, armor: int) -> bool:
    return game.roll(20) >= roll_needed(armor, SKILL) or bolt.kind is Kind.WAND_OF_MAGIC_MISSILE


def _passes_monster(game: Game, bolt: Bolt, monster: Monster) -> bool:
    def tell(template: str) -> None:
        if in_sight(game, bolt.cell):
            game.say(template, thing=bolt.name, monster=monster_name(game, monster))

    if _hits(game, bolt, monster.species.armor):
        flinch(game, monster)
        tell(STRIKES_MONSTER)
        strike_monster(game, bolt.kind, monster, bolt.caster)
        return not game.roll(2)
    tell("The {thing} just misses the {monster}!")
    if is_guarding_stairs(game, monster):
        monster.paralyzed = False
    if game.roll(2):
        monster.provoke()
    return True


def _passes_hero(game: Game, bolt: Bolt) -> bool:
    halt(game)
    if not _hits(game, bolt, game.hero.protection):
        game.say("You dodge the {bolt}!", topic=Topic.ATTACKED, bolt=bolt.name)
        return True
    game.say("The {bolt} catches you full on!", topic=Topic.ATTACKED, bolt=bolt.name)
    ring = Kind.RING_OF_MAGIC_ABSORPTION
    if game.rings_of(ring) and game.one_in(figures.ODDS[ring]):
        game.say("Your ring drinks it down!")
    else:
        strike_hero(game, bolt.kind, bolt.caster)
    return not game.roll(2)


def _dig(game: Game, cell: Cell) -> bool:
    """False if the bolt cannot get through."""
    level = game.level
    if level.is_secret_door(cell):
        level.open_up(cell, Tile.DOOR)
    elif level.flags[cell] & Has.WALL:
        room = level.room_at(cell)
        if level.tiles[cell] in Tile.TORCHES and room and room.lit and not room.magic_light:
            if in_sight(game, cell):
                game.say("Darkness falls on the room!")
            put_out_torch(game, room)
        return make_door(game, cell, secret=False)
    elif level.tiles[cell] == Tile.ROCK:
        level.open_up(cell, Tile.CORRIDOR)
    return True
