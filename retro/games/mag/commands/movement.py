"""Walking, running, following corridors, and stairs."""

from retro.games.mag.creatures.hero_melee import strike
from retro.games.mag.game import Game
from retro.games.mag.items.carrying import pick_up
from retro.games.mag.items.outcome import Turn
from retro.games.mag.screens.dungeon_map import halt, mark_dirty_room, redraw
from retro.games.mag.screens.keyboard import DIRECTION_KEYS
from retro.games.mag.topics import Topic
from retro.games.mag.world.doors import try_door
from retro.games.mag.world.geometry import STEP, STRAIGHT, Cell, Direction, is_diagonal, opposite
from retro.games.mag.world.level import Door
from retro.games.mag.world.lighting import darken_around, light_around_hero, reveal_hero_room
from retro.games.mag.world.sight import monster_at, monster_name
from retro.games.mag.world.terrain import Has, Tile
from retro.games.mag.world.traps import spring_on_hero
from retro.games.mag.world.travel import ascend, descend

RUN_LENGTH = 80


def walk(game: Game) -> None:
    """Only sets the heading: the steps are taken as the count runs down."""
    game.command.count += 1
    game.command.heading = DIRECTION_KEYS[game.command.key]


def run(game: Game) -> None:
    game.command.count = RUN_LENGTH
    game.command.heading = DIRECTION_KEYS[game.command.key]


def follow(game: Game) -> None:
    game.command.following = True


def take_step(game: Game, heading: Direction) -> Turn:
    hero, level = game.hero, game.level
    if hero.stuck or hero.strangled:
        game.say("You are held fast!")
        halt(game)
        return Turn.TAKEN
    if hero.confused and game.roll(4):
        heading = game.command.heading = game.roll(8)
    game.display.mark_dirty_around(hero.cell)

    target = hero.cell + STEP[heading]
    flags = level.flags[target]
    if flags & Has.STONE or (is_diagonal(heading) and level.cuts_corner(hero.cell, heading)):
        halt(game)
        return Turn.FREE
    monster = monster_at(game, target) if flags & Has.MONSTER else None
    if monster is not game.captor and _is_held(game):
        halt(game)
    elif monster:
        halt(game)
        redraw(game)
        strike(game, monster)
    elif _cross_to(game, target):
        _arrive(game, heading)
    return Turn.TAKEN


def _is_held(game: Game) -> bool:
    if captor := game.captor:
        game.refuse("The {monster} will not let you go!", monster=monster_name(game, captor))
    return captor is not None


def _cross_to(game: Game, target: Cell) -> bool:
    """Move the hero and his light. False if a door stops him."""
    hero, level, origin = game.hero, game.level, game.hero.cell
    if not hero.blind:
        darken_around(game, origin)
    door = level.door_at(target) if level.flags[target] & Has.DOOR else None
    passable = not door or try_door(game, door)
    if passable:
        hero.cell = target
        if door:
            _enter_doorway(game, door)
        elif level.flags[origin] & Has.DOOR:
            hero.room = level.room_numbers[target]
            if hero.room is None:
                mark_dirty_room(game, level.rooms[level.door_at(origin).room])

    if not hero.blind:
        light_around_hero(game)
    elif passable:
        level.flags[origin] |= Has.SEEN
    if not passable:
        halt(game)
    return passable


def _enter_doorway(game: Game, door: Door) -> None:
    if game.hero.room == door.room:
        return
    glows = game.level.rooms[door.room].magic_light
    if glows and not game.hero.blind and game.options.special_messages:
        game.say("A blue radiance hangs in the air here.", topic=Topic.GLOWING_ROOM)
    game.hero.room = door.room
    reveal_hero_room(game)


def _arrive(game: Game, heading: Direction) -> None:
    flags, cell = game.level.flags, game.hero.cell
    landmark = flags[cell] & (Has.STAIRS | Has.DOOR | Has.ITEM)
    if landmark or not game.command.count or _worth_stopping(game, heading):
        halt(game)
    if flags[cell] & Has.ITEM:
        pick_up(game)
    if flags[cell] & Has.TRAP and not game.hero.levitating:
        flags[cell] |= Has.SEEN
        redraw(game)
        halt(game)
        spring_on_hero(game)
    if game.command.following and game.options.follow_corridors and game.hero.room is None:
        _turn_with_corridor(game, heading)


def _worth_stopping(game: Game, heading: Direction) -> bool:
    """Look ahead and to both sides. A run stops for less than `f` does."""
    if game.hero.blind:
        return False
    following = game.command.following
    for turn in range(-2, 3):
        cell = game.hero.cell + STEP[(heading + turn) % 8]
        flags = game.level.flags[cell]
        if flags & Has.MONSTER:
            return True
        if following and (flags & (Has.ITEM | Has.STAIRS) or game.level.tiles[cell] == Tile.TRAP):
            return True
        if flags & Has.SECRET_DOOR == Has.DOOR and (abs(turn) == 2 or (following and turn == 0)):
            return True
    return False


def _turn_with_corridor(game: Game, heading: Direction) -> None:
    """Go on if there is just one way on, and no door."""
    tiles = {
        direction: game.level.tiles[game.hero.cell + STEP[direction]]
        for direction in STRAIGHT
        if direction != opposite(heading)
    }
    ways = [direction for direction, tile in tiles.items() if tile == Tile.CORRIDOR]
    if len(ways) == 1 and Tile.DOOR not in tiles.values():
        game.command.heading = ways[0]
        game.command.count = RUN_LENGTH
    else:
        halt(game)


def go_up(game: Game) -> Turn:
    if not _stands_on(game, Tile.UP_STAIRS):
        game.say("No stairs lead up from here.", topic=Topic.NO_STAIRS)
        return Turn.FREE
    if _can_climb(game):
        game.say("Up the worn stairs you go...")
        ascend(game)
    return Turn.TAKEN


def go_down(game: Game) -> Turn:
    if not _stands_on(game, Tile.DOWN_STAIRS):
        game.say("No stairs lead down from here.", topic=Topic.NO_STAIRS)
        return Turn.FREE
    if _can_climb(game):
        game.say("Down you go, into colder air...")
        descend(game)
    return Turn.TAKEN


def _stands_on(game: Game, stairs: int) -> bool:
    return game.level.tiles[game.hero.cell] == stairs or game.hero.is_wizard


def _can_climb(game: Game) -> bool:
    if _is_held(game):
        return False
    if game.hero.levitating:
        game.refuse("Your feet cannot reach the steps.")
    return not game.hero.levitating


def get(game: Game) -> Turn:
    if not game.level.flags[game.hero.cell] & Has.ITEM:
        game.say("The floor here is bare.")
        return Turn.FREE
    pick_up(game)
    return Turn.TAKEN
