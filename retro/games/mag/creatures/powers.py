"""The special powers that monsters use in melee."""

from collections.abc import Callable

from retro.games.mag.creatures import conditions
from retro.games.mag.creatures.experience import experience_for
from retro.games.mag.creatures.health import hurt
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.theft import steal
from retro.games.mag.creatures.traits import Power
from retro.games.mag.creatures.wounds import remove_from_play, rouse_all
from retro.games.mag.game import Game
from retro.games.mag.items.explosions import explode
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import RUSTPROOF, Kind
from retro.games.mag.items.pack import Place
from retro.games.mag.registry import Registry
from retro.games.mag.world.places import cell_beside_hero
from retro.games.mag.world.sight import say_of
from retro.games.mag.world.teleport import teleport_hero, teleport_monster

NUMB_TURNS = range(2, 5)

before_blows = Registry[Power, Callable[[Game, Monster], None]]()
# These give True if they were used. The blows still hurt, but go unmentioned.
instead_of_blows = Registry[Power, Callable[[Game, Monster], bool]]()
after_hit = Registry[Power, Callable[[Game, Monster], None]]()


@before_blows(Power.BABBLE)
def babble(game: Game, monster: Monster) -> None:
    if game.one_in(5) and not game.hero.confused:
        say_of(game, monster, "The {monster} jabbers until you cannot think!")
        conditions.confuse(game, 5 + game.roll(5))


@before_blows(Power.GAZE, Power.STRONG_GAZE)
def gaze(game: Game, monster: Monster) -> None:
    odds, spread = (5, 7) if monster.species.power is Power.GAZE else (4, 10)
    if game.one_in(odds) and not (game.hero.confused or game.hero.blind):
        say_of(game, monster, "You meet the {monster}'s dizzying stare!")
        conditions.confuse(game, 5 + game.roll(spread))


@before_blows(Power.DETONATE)
def detonate(game: Game, monster: Monster) -> None:
    remove_from_play(game, monster)
    game.say("BOOM!  That was an invisixplode!")
    explode(game, monster.cell, "invisixplode")


@before_blows(Power.SHRIEK)
def shriek(game: Game, monster: Monster) -> None:
    say_of(game, monster, "The {monster} howls fit to wake the dead!")
    rouse_all(game)


@instead_of_blows(Power.PILFER)
def pilfer(game: Game, monster: Monster) -> bool:
    if game.one_in(7) and steal(game, monster) and not game.hero.blind:
        say_of(game, monster, "With a twinkle, the {monster} is gone!")
        return True
    return False


@instead_of_blows(Power.GORE)
def gore(game: Game, monster: Monster) -> bool:
    if not game.one_in(6):
        return False
    say_of(game, monster, "The {monster} gores you!")
    hurt(game, 2 + game.roll(2))
    return True


@instead_of_blows(Power.COIL)
def coil(game: Game, monster: Monster) -> bool:
    if not game.one_in(4) or game.captor:
        return False
    say_of(game, monster, "The {monster} winds itself round you!")
    if game.rings_of(Kind.RING_OF_FREE_ACTION):
        game.say("Its coils slide off you.")
    else:
        game.hero.captor = game.level.monsters.index(monster)
    return True


@after_hit(Power.STING)
def sting(game: Game, monster: Monster) -> None:
    if game.one_in(5) and conditions.change_strength(game, -1):
        say_of(game, monster, "You feel the {monster}'s sting!")


@after_hit(Power.REEK)
def reek(game: Game, monster: Monster) -> None:
    if game.one_in(5) and conditions.change_strength(game, -1):
        say_of(game, monster, "The reek of the {monster} saps your strength!")


@after_hit(Power.SUFFOCATE)
def suffocate(game: Game, monster: Monster) -> None:
    if game.one_in(3):
        say_of(game, monster, "The {monster} tears the breath from your lungs!")
        hurt(game, game.roll(6) + game.roll(6) + 1)


@after_hit(Power.CHILL)
def chill(game: Game, monster: Monster) -> None:
    if not game.one_in(5):
        return
    if conditions.change_strength(game, -1):
        say_of(game, monster, "The {monster}'s cold touch withers your muscles!")
    else:
        say_of(game, monster, "The {monster}'s cold touch passes harmlessly!")


@after_hit(Power.ROB)
def rob(game: Game, monster: Monster) -> None:
    if game.roll(2) and steal(game, monster) and not game.hero.blind:
        say_of(game, monster, "With a wail of glee, the {monster} is gone!")


@after_hit(Power.SNATCH)
def snatch(game: Game, monster: Monster) -> None:
    if game.roll(3) and steal(game, monster) and not game.hero.blind:
        say_of(game, monster, "The {monster} slips away into solid stone!")


@after_hit(Power.INFLICT)
def inflict(game: Game, monster: Monster) -> None:
    if game.one_in(4):
        conditions.shock(game)


@after_hit(Power.NUMB)
def numb(game: Game, monster: Monster) -> None:
    if game.one_in(4) and not game.hero.asleep:
        say_of(game, monster, "The {monster}'s nails leave you rigid!")
        conditions.sleep(game, game.pick(NUMB_TURNS))


@after_hit(Power.TRANSFORM)
def transform(game: Game, monster: Monster) -> None:
    conditions.polymorph(game, 1 + game.roll(3))


@after_hit(Power.REAP)
def reap(game: Game, monster: Monster) -> None:
    if not game.one_in(5):
        return
    hero = game.hero
    say_of(game, monster, "The {monster} reaps one of your experience levels!")
    loss = game.roll(9) + 2
    hero.hp -= loss
    hero.max_hp -= loss
    hero.rank -= 1
    hero.experience = experience_for(hero.rank)
    game.status_stale = True


@after_hit(Power.CORRODE)
def corrode(game: Game, monster: Monster) -> None:
    for place, message in (
        (Place.BODY, "Acid eats into your armor!"),
        (Place.SHIELD_ARM, "Acid eats into your shield!"),
    ):
        if (item := game.pack.at(place)) and _corrodes(item):
            game.refuse(message)
            item.enchantment -= 1
            game.hero.protection -= 1
            game.status_stale = True
            return


def _corrodes(item: Item) -> bool:
    return item.kind not in RUSTPROOF and item.armor_class > 0 and Mark.GALVANIZED not in item.marks


@after_hit(Power.TRANSMIGRATE)
def transmigrate(game: Game, monster: Monster) -> None:
    teleport_hero(game)
    teleport_monster(game, monster, cell_beside_hero(game))
