"""The hero's blows."""

from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.odds import roll_needed
from retro.games.mag.creatures.species import IMPERIAL_DRAGON
from retro.games.mag.creatures.traits import Trait
from retro.games.mag.creatures.wounds import check_death, is_guarding_stairs
from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.carrying import lighten, remove_slot
from retro.games.mag.items.equipment import unwield
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import DAMAGE_DICE, Category, Kind
from retro.games.mag.items.missiles import Missile, fly
from retro.games.mag.items.pack import HANDS, Place
from retro.games.mag.screens.dungeon_map import halt, redraw
from retro.games.mag.world.sight import say_of


def strike(game: Game, monster: Monster) -> None:
    if monster.form == IMPERIAL_DRAGON and game.on_sapphire_level:
        monster.paralyzed = False
    halt(game)
    redraw(game)
    weapons = {hand: weapon for hand in HANDS if (weapon := game.pack.at(hand))}
    if not weapons:
        game.refuse("Bare hands are no use here: wield something!")
        return
    monster.angry = True
    game.chronicle.note_blow(game.turn)
    if _fumbles(game):
        return

    hits = sum(_swing(game, monster, hand, weapon) for hand, weapon in weapons.items())
    if hits == 0:
        game.say("You miss.")
    else:
        once = "Your blow lands on the {monster}!"
        twice = "Both your blows land on the {monster}!"
        say_of(game, monster, once if hits == 1 else twice)
        if check_death(game, monster, by_hero=True):
            return
        _reel(game, monster)

    monster.waking = True
    if is_guarding_stairs(game, monster):
        monster.paralyzed = monster.asleep = monster.waking = False


def _fumbles(game: Game) -> bool:
    weapon = game.pack.at(Place.RIGHT_HAND)
    if not (
        game.rings_of(Kind.RING_OF_FUMBLING)
        and weapon
        and weapon.category is Category.WEAPON
        and Mark.CURSED not in weapon.marks
        and game.one_in(figures.ODDS[Kind.RING_OF_FUMBLING])
    ):
        return False
    game.refuse("Oops!  The {weapon} flies out of your grip.", weapon=weapon.true_name)
    slot = game.pack.equipped[Place.RIGHT_HAND]
    unwield(game, Place.RIGHT_HAND)
    reach = 2 + game.roll(5)
    fly(game, Missile(weapon, game.hero.cell, game.roll(8), reach))
    remove_slot(game, slot)
    lighten(game, game.pack[slot])  # by now the next item, as in the original
    return True


def _swing(game: Game, monster: Monster, hand: Place, weapon: Item) -> bool:
    roll = game.roll(20) + game.ring_bonus(Kind.RING_OF_FUMBLING, Kind.RING_OF_DEXTERITY)
    if monster.asleep or monster.paralyzed:
        roll += 4
    if hand is Place.LEFT_HAND:
        roll -= 3
    if game.hero.levitating and monster.has(Trait.SMALL):
        roll -= 5
    if weapon.category is Category.WEAPON:
        roll += weapon.enchantment
    elif weapon.kind is Kind.STAFF_OF_STRIKING:
        roll += 2
    if roll < roll_needed(monster.species.armor, game.hero.rank):
        return False

    damage = _weapon_damage(game, weapon) + game.hero.damage_bonus
    damage += game.ring_bonus(Kind.RING_OF_INCREASE_DAMAGE, Kind.RING_OF_DECREASE_DAMAGE)
    monster.hp -= max(damage, 1)
    return True


def _weapon_damage(game: Game, weapon: Item) -> int:
    if weapon.category is Category.WEAPON:
        return game.dice(*DAMAGE_DICE[weapon.kind]) + weapon.damage_bonus
    damage = game.pick(figures.STAFF_BLOW)
    if weapon.kind is Kind.STAFF_OF_STRIKING and weapon.enchantment > 0:
        damage += game.pick(figures.STRIKING_BONUS)
        if game.one_in(15):
            weapon.enchantment -= 1
            game.say("Your staff flares as it strikes!")
    return damage


def _reel(game: Game, monster: Monster) -> None:
    """What a hit does to a monster that lives through it."""
    if game.hero.confusing_touch and not monster.confused:
        if game.roll(20) > monster.species.hit_dice:
            say_of(game, monster, "The {monster} reels, bewildered.")
            monster.confused = True
        else:
            say_of(game, monster, "The {monster} is bewildered, but shakes it off.")
    if monster.has(Trait.BERSERK) and game.one_in(3) and not monster.hasted:
        say_of(game, monster, "The {monster} flies into a frenzy!")
        monster.hasted = True
    if monster.scared and game.roll(2):
        monster.scared = False
