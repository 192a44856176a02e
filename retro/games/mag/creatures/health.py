"""The hero's hit points: harm, healing, death and resurrection."""

from retro.games.mag.arithmetic import quotient
from retro.games.mag.creatures.hero import Hero
from retro.games.mag.game import Game
from retro.games.mag.items.carrying import discard, remove_slot
from retro.games.mag.items.floor import lay_down
from retro.games.mag.items.item import Mark
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.pack import FINGERS
from retro.games.mag.screens.endings import bury
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.screens.status_line import draw_status
from retro.games.mag.screens.top_line import more
from retro.games.mag.timers import Event
from retro.games.mag.world.teleport import teleport_hero

DEATH_MESSAGE_WIDTH = 9


def hurt(game: Game, damage: int, killer: str | None = None) -> None:
    """With no `killer`, the last one named takes the blame."""
    if killer:
        game.killer = killer
    change_hp(game, -damage)


def change_hp(game: Game, amount: int) -> None:
    hero = game.hero
    before = hero.hp
    hero.hp += amount
    if hero.hp < 1:
        _die(game)
    elif hero.hp > hero.max_hp:
        hero.hp = hero.max_hp
    if hero.hp != before:
        game.hp_stale = True
        if hero.asleep:
            draw_status(game)


def healing(hero: Hero, *, greatly: bool = False) -> range:
    """The hit points that `heal` may restore."""
    least, steps = quotient(hero.max_hp, 4), abs(quotient(hero.max_hp, 2 if greatly else 4))
    return range(least, least + 2 * max(steps, 1), 2)


def heal(game: Game, *, greatly: bool = False, can_grow: bool = False) -> None:
    """Restore hit points, sight and wits. With `can_grow`, any excess raises the maximum."""
    hero = game.hero
    gain = game.pick(healing(hero, greatly=greatly))
    if can_grow and hero.hp + gain > hero.max_hp:
        hero.max_hp += 2 if greatly else 1
        game.status_stale = True
    change_hp(game, gain)
    game.hasten(Event.SEE_AGAIN)
    game.hasten(Event.END_CONFUSION)


def _die(game: Game) -> None:
    game.say("You die.")
    game.status_stale = True
    draw_status(game)
    more(game, DEATH_MESSAGE_WIDTH, Asking.LAST_MORE)
    if game.hero.is_wizard:
        return
    if not game.rings_of(Kind.RING_OF_RESURRECTION):
        bury(game)
    game.refuse("And yet your heart beats again!")
    _resurrect(game)


def _resurrect(game: Game) -> None:
    """The ring is spent, all else is dropped, and the hero wakes elsewhere."""
    hero, pack = game.hero, game.pack
    for finger in reversed(FINGERS):  # a ring of randomness that did it is only dropped
        if pack.kind_at(finger) is Kind.RING_OF_RESURRECTION:
            discard(game, pack.equipped[finger])
            break
    while pack:
        pack[0].marks &= ~(Mark.IN_USE | Mark.BURNING)
        lay_down(game, hero.cell, pack[0])
        remove_slot(game, 0)
    game.timers.cancel(Event.OIL_EXPLODES)
    pack.equipped.clear()
    hero.load = hero.protection = 0
    hero.hp = 1
    game.status_stale = True
    teleport_hero(game)
