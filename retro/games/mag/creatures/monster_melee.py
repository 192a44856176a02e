"""A monster's blows."""

from retro.games.mag.creatures.health import hurt
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.odds import roll_needed
from retro.games.mag.creatures.powers import after_hit, before_blows, instead_of_blows
from retro.games.mag.creatures.traits import Power
from retro.games.mag.game import Game
from retro.games.mag.screens.dungeon_map import halt, redraw
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import bearing
from retro.games.mag.world.sight import monster_name

HITS = (
    "The {monster} {strikes} you!",
    "Twice the {monster} {strikes} you!",
    "Three times the {monster} {strikes} you!",
    "Four times the {monster} {strikes} you!",
)


def attack_hero(game: Game, monster: Monster) -> None:
    hero, species = game.hero, monster.species
    power = Power.NONE if monster.cancelled else species.power
    halt(game)
    redraw(game)
    monster.has_attacked = True
    if power in before_blows:
        before_blows[power](game, monster)
    if not species.blows:
        return

    game.killer = monster_name(game, monster)
    hits = damage = 0
    for blow in species.blows:
        game.roll(20)  # the original adjusts this roll for levitation, then rolls again
        lands = game.roll(20) >= roll_needed(hero.protection, species.hit_dice)
        if lands or game.captor is monster:
            hits += 1
            damage += game.dice(*blow)
    hero.damage_taken += damage

    if not (power in instead_of_blows and instead_of_blows[power](game, monster)):
        if hero.blind:
            side = bearing(hero.cell, monster.cell)
            game.say("Something lunges at you out of the {side}!", topic=Topic.ATTACKED, side=side)
        name = monster_name(game, monster)
        if hits:
            game.say(
                HITS[hits - 1],
                topic=Topic.ATTACKED,
                monster=name,
                strikes=species.present_verb,
                verb=species.verb,
            )
            if power in after_hit:
                after_hit[power](game, monster)
        else:
            game.say("The {monster} misses.", topic=Topic.ATTACKED, monster=name)
    hurt(game, damage)
