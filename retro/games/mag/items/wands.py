"""Zapping a wand, staff or rod, and the four that need no aim."""

from collections.abc import Callable

from retro.games.mag.creatures.health import heal
from retro.games.mag.game import Game
from retro.games.mag.items.bolts import fire_bolt
from retro.games.mag.items.kinds import Kind, Use
from retro.games.mag.items.outcome import NO_EFFECT, Outcome
from retro.games.mag.items.pack import Slot
from retro.games.mag.registry import Registry
from retro.games.mag.screens.prompts import ask_direction
from retro.games.mag.screens.top_line import erase
from retro.games.mag.world.detection import (
    detect_items,
    detect_secret_doors,
    detect_traps,
    is_magical,
)
from retro.games.mag.world.lighting import light_by_magic

unaimed = Registry[Kind, Callable[[Game], None]]()


def zap(game: Game, slot: Slot) -> Outcome | None:
    kind = game.pack[slot].kind
    if game.pack[slot].enchantment < 1:
        game.say(NO_EFFECT)
        return None
    if kind in unaimed:
        unaimed[kind](game)
    else:
        direction = ask_direction(game)
        erase(game)
        if direction is None:
            return Outcome.CANCELLED
        fire_bolt(game, kind, game.hero.cell, direction)

    wand = game.pack[slot]  # a rebound may have shifted the pack
    if wand.allows(Use.OBVIOUS):
        game.lore.learn(wand.kind)
    wand.enchantment -= 1
    return None


unaimed[Kind.ROD_OF_ILLUMINATION] = light_by_magic


@unaimed(Kind.STAFF_OF_CURING)
def curing(game: Game) -> None:
    game.say("An odd prickling runs over your skin.")
    heal(game)


@unaimed(Kind.WAND_OF_TRAP_DETECTION)
def trap_detection(game: Game) -> None:
    game.say("It hums in your hand.")
    detect_traps(game)
    detect_secret_doors(game)


@unaimed(Kind.WAND_OF_MAGIC_DETECTION)
def magic_detection(game: Game) -> None:
    game.say("The wand turns a somersault, and you catch it again!")
    detect_items(game, is_magical)
