"""One step of a monster."""

from retro.games.mag.creatures.hero import FACE
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.monster_melee import attack_hero
from retro.games.mag.creatures.theft import scavenge
from retro.games.mag.creatures.traits import Trait
from retro.games.mag.game import Game
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.naming import capitalized, with_article
from retro.games.mag.screens.dungeon_map import draw_cell, halt
from retro.games.mag.topics import Topic
from retro.games.mag.world.corridors import straight_towards
from retro.games.mag.world.geometry import (
    STEP,
    STRAIGHT,
    Cell,
    Direction,
    direction_to,
    opposite,
    within,
)
from retro.games.mag.world.level import Level
from retro.games.mag.world.sight import in_sight, monster_name
from retro.games.mag.world.terrain import Has, Tile
from retro.games.mag.world.traps import spring_on_monster

# Eighths of a turn from the way it wants to go, in the order tried: rightwards or leftwards first.
SWERVES = ((0, 1, -1, 2, -2), (0, -1, 1, -2, 2))


def step(game: Game, monster: Monster) -> None:
    level, origin = game.level, monster.cell
    swerves = SWERVES[game.roll(2)]
    wanted = _wanted_direction(game, monster)
    for swerve in swerves:
        direction = (wanted + swerve) % 8
        target = origin + STEP[direction]
        if _may_enter(game, monster, target) and not (
            direction % 2 and level.cuts_corner(origin, direction)
        ):
            break
    else:
        _think_again(game, monster, direction)
        return

    if swerve in (2, -2):
        if monster.room is not None and game.one_in(4):
            _think_again(game, monster, direction)
            return
        monster.goal = _end_of_corridor(level, origin, direction) if monster.room is None else None

    if target == game.hero.cell:
        attack_hero(game, monster)
    elif not _is_held_up(game, monster, target):
        _arrive(game, monster, target)


def _wanted_direction(game: Game, monster: Monster) -> Direction:
    hero = game.hero
    fooled = hero.symbol != FACE and not monster.has(Trait.SHAPESHIFTER) and not monster.angry
    if monster.confused or hero.invisible or fooled:
        return game.roll(8)
    if monster.goal is not None:
        return direction_to(monster.cell, monster.goal)
    direction = direction_to(monster.cell, hero.cell)
    return opposite(direction) if monster.scared else direction


def _may_enter(game: Game, monster: Monster, cell: Cell) -> bool:
    level = game.level
    flags = level.flags[cell]
    if flags & (Has.STONE | Has.MONSTER):
        return False
    if monster.has_attacked if cell == game.hero.cell else _shies_from(game, monster, cell):
        return False
    if flags & Has.DOOR and level.door_at(cell).lock:
        return False
    lying = level.top_item(cell) if flags & Has.ITEM else None
    return not lying or lying.item.kind is not Kind.SCROLL_OF_HOLD_MONSTER


def _shies_from(game: Game, monster: Monster, cell: Cell) -> bool:
    tile = game.level.tiles[cell]
    if game.level.flags[cell] & Has.TRAP and (tile == Tile.TRAP or not game.roll(2)):
        return True
    return tile == Tile.POOL and monster.species.shuns_water and not monster.angry


def _think_again(game: Game, monster: Monster, last_tried: Direction) -> None:
    """Stay put, and perhaps choose a new goal."""
    monster.goal = None
    if monster.scared and within(monster.cell, game.hero.cell, 1):
        attack_hero(game, monster)
    elif not game.one_in(3):
        return
    elif monster.room is None:
        monster.goal = _end_of_corridor(game.level, monster.cell, STRAIGHT[game.roll(4)])
    # The original halves the direction where it meant to round it.
    elif not _make_for_door(game.level, monster, last_tried // 2):
        side = straight_towards(game, monster.cell, game.hero.cell)
        if not _make_for_door(game.level, monster, side):
            _make_for_door(game.level, monster, (side + game.roll(2) * 3 + 1) % 8)


def _make_for_door(level: Level, monster: Monster, side: Direction) -> bool:
    for door in level.doors:
        if (
            door.room == monster.room
            and not door.lock
            and level.rooms[door.room].side_of(door.cell) == side
        ):
            monster.goal = _end_of_corridor(level, door.cell + STEP[side], side)
            return True
    return False


def _end_of_corridor(level: Level, cell: Cell, direction: Direction) -> Cell:
    """The last cell straight ahead, or the first of the room beyond."""
    while level.tiles[cell] in (Tile.CORRIDOR, Tile.DOOR):
        cell += STEP[direction]
    return cell if level.tiles[cell] in (Tile.FLOOR, Tile.POOL) else cell - STEP[direction]


def _is_held_up(game: Game, monster: Monster, target: Cell) -> bool:
    flags = game.level.flags[target]
    if flags & Has.DOOR:
        door = game.level.door_at(target)
        if door.stuck:
            door.stuck -= game.roll(2)
            if within(target, game.hero.cell, 5) and game.options.special_messages:
                game.say("Something is knocking.", topic=Topic.NOISE)
            return True
    elif flags & Has.STAIRS and game.roll(2) and monster.room != game.hero.room:
        monster.paralyzed = monster.asleep = True  # it stands guard
    return game.captor is monster


def _arrive(game: Game, monster: Monster, target: Cell) -> None:
    flags, origin = game.level.flags, monster.cell
    monster.cell = target
    if target == monster.goal:
        monster.goal = None
    flags[origin] &= ~Has.MONSTER
    if flags[target] & Has.ITEM and monster.species.picks_up:
        scavenge(game, monster)
    if flags[target] & Has.TRAP:
        spring_on_monster(game, monster)
        draw_cell(game, origin)
        if monster.dead:
            return
    flags[monster.cell] |= Has.MONSTER
    if (flags[origin] | flags[monster.cell]) & Has.DOOR:
        _pass_doorway(game, monster)
    if monster.undrawn_cell is None:
        monster.undrawn_cell = origin


def _pass_doorway(game: Game, monster: Monster) -> None:
    from_corridor = monster.room is None
    monster.room = game.level.room_numbers[monster.cell]
    if (
        from_corridor
        and monster.room == game.hero.room
        and game.options.special_messages
        and not within(monster.cell, game.hero.cell, 1)
        and in_sight(game, monster.cell)
    ):
        newcomer = capitalized(with_article(monster_name(game, monster)))
        game.say("{monster} appears at the door!", monster=newcomer)
        halt(game)
