"""Putting the hero into a condition for some turns. `events` brings each to its end."""

from retro.games.mag.creatures.health import hurt
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.game import Game
from retro.games.mag.items.kinds import Kind
from retro.games.mag.screens.dungeon_map import mark_dirty_room
from retro.games.mag.timers import Event
from retro.games.mag.world.lighting import darken_around

BLACKOUT_TURNS = range(5, 10)
SHOCK_DAMAGE = range(1, 6)


def hasten(game: Game, turns: int) -> None:
    game.hero.hasted = True
    game.schedule(Event.END_HASTE, turns)


def blind(game: Game, turns: int) -> None:
    game.hero.blind = True
    game.schedule(Event.SEE_AGAIN, turns)
    darken_around(game, game.hero.cell)
    if (room := game.hero_room) and not room.lit:
        mark_dirty_room(game, room)


def confuse(game: Game, turns: int) -> None:
    game.say("Your head swims!")
    game.hero.confused = True
    game.schedule(Event.END_CONFUSION, turns)


def sleep(game: Game, turns: int) -> None:
    game.hero.asleep = True
    game.schedule(Event.WAKE, turns)


def paralyze(game: Game, turns: int) -> None:
    game.hero.asleep = True
    game.schedule(Event.UNFREEZE, turns)


def polymorph(game: Game, turns: int) -> None:
    species = SPECIES[game.roll(len(SPECIES))]
    game.hero.symbol = ord(species.letter)
    game.say("You feel more and more like some {species}.", species=species.name)
    game.schedule(Event.END_POLYMORPH, turns)


def change_strength(game: Game, amount: int) -> bool:
    """False if a ring prevents a loss. What is lost comes back slowly."""
    hero = game.hero
    if amount < 0 and game.rings_of(Kind.RING_OF_SUSTAIN_STRENGTH):
        return False
    hero.strength += amount
    hero.max_strength = max(hero.max_strength, hero.strength)
    game.status_stale = True
    if amount < 0:
        game.timers.cancel(Event.REGAIN_STRENGTH)
        game.schedule(Event.REGAIN_STRENGTH, 500 + game.roll(500))
    return True


def shock(game: Game) -> None:
    """Harm, and one of confusion, blindness or a blackout."""
    hero = game.hero
    match game.roll(3):
        case 0 if not hero.confused:
            confuse(game, 10 + game.roll(10))
        case 1 if not hero.blind:
            game.say("Your sight fails!")
            blind(game, game.roll(10) + 5)
        case 2 if not hero.asleep:
            game.say("You black out!")
            sleep(game, game.pick(BLACKOUT_TURNS))
    hurt(game, game.pick(SHOCK_DAMAGE))


def struggles_needed(game: Game) -> int:
    return 2 if game.rings_of(Kind.RING_OF_FREE_ACTION) else game.roll(5) + 5
