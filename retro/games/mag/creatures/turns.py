"""The monsters' turn."""

from retro.games.mag.creatures.hero import FACE
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.ranged import attack_from_afar, has_clear_shot
from retro.games.mag.creatures.roaming import step
from retro.games.mag.creatures.traits import Trait
from retro.games.mag.creatures.wounds import shift_shape, wake
from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.kinds import Kind
from retro.games.mag.screens.dungeon_map import show_monsters
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import bearing, within
from retro.games.mag.world.sight import in_sight

STEP_COST = 5


def move_monsters(game: Game) -> None:
    any_dead = False
    for monster in game.level.monsters:
        if monster.dead:
            any_dead = True
        elif monster.asleep:
            if _is_disturbed(game, monster) or monster.waking:
                wake(game, monster)
        elif not _take_turn(game, monster):
            any_dead = True
    # One that died unnoticed by this loop stays in the list for another turn.
    if any_dead:
        _clear_away_dead(game)


def _is_disturbed(game: Game, monster: Monster) -> bool:
    if monster.room is None or monster.room != game.hero.room:
        return False
    roll = game.roll(100)
    chance = figures.WAKING_PERCENT["lit" if game.level.rooms[monster.room].lit else "dark"]
    chance -= figures.STEALTH_PERCENT * game.rings_of(Kind.RING_OF_STEALTH)
    return roll < chance and not monster.has(Trait.DEEP_SLEEPER)


def _take_turn(game: Game, monster: Monster) -> bool:
    """False if the monster died on its way."""
    hero = game.hero
    if monster.room == hero.room:
        monster.goal = None
    if monster.confused and game.one_in(15):
        monster.confused = False
    if monster.paralyzed or monster.stuck:
        _strain(game, monster)
        return True

    energy = _speed(game, monster)
    moved = monster.has_attacked = False
    while energy >= STEP_COST or game.roll(STEP_COST) < energy:
        moved = True
        step(game, monster)
        if monster.dead:
            return False
        energy -= STEP_COST

    if moved:
        if not game.roll(8):
            _make_noise(game, monster)
    elif within(hero.cell, monster.cell, 1) and not (hero.hasted or monster.slowed):
        step(game, monster)  # even the slowest hit back
    if monster.shifts_shape and game.one_in(7):
        shift_shape(game, monster)
    if (monster.shoots or monster.zaps or monster.breathes_or_hurls) and _takes_aim(game, monster):
        show_monsters(game)
        attack_from_afar(game, monster)
    return True


def _strain(game: Game, monster: Monster) -> None:
    """On the Sapphire's level only a wound frees a monster, so that its guardian stays put."""
    lucky = game.one_in(7)
    if monster.hp < monster.max_hp if game.on_sapphire_level else lucky:
        monster.paralyzed = monster.stuck = False


def _speed(game: Game, monster: Monster) -> int:
    """The hero is hasted by slowing everyone else."""
    speed = monster.species.speed
    if game.hero.hasted:
        speed //= 2
    if monster.hasted:
        speed *= 2
    return speed // 2 if monster.slowed else speed


def _make_noise(game: Game, monster: Monster) -> None:
    room = game.hero_room
    if (
        room
        and monster.room == game.hero.room
        and game.options.special_messages
        and not room.maze
        and not in_sight(game, monster.cell)
    ):
        side = bearing(game.hero.cell, monster.cell)
        game.say("Something shuffles to the {side}.", topic=Topic.FOOTSTEPS, side=side)


def _takes_aim(game: Game, monster: Monster) -> bool:
    hero = game.hero
    return (
        not game.roll(2)
        and has_clear_shot(game, monster)
        and not within(monster.cell, hero.cell, 1)
        and not hero.invisible
        and hero.symbol == FACE
    )


def _clear_away_dead(game: Game) -> None:
    captor = game.captor
    living = game.level.monsters = [monster for monster in game.level.monsters if not monster.dead]
    game.hero.captor = living.index(captor) if captor and not captor.dead else None
