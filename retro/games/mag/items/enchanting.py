"""What scrolls do to another item."""

from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.choosing import Action
from retro.games.mag.items.item import Mark
from retro.games.mag.items.kinds import RUSTPROOF, Category, Use
from retro.games.mag.items.knowledge import identify
from retro.games.mag.items.naming import noun_for
from retro.games.mag.items.outcome import Outcome
from retro.games.mag.items.pack import Place, Slot


def recharge(game: Game, slot: Slot) -> Outcome:
    game.pack[slot].enchantment += game.pick(figures.RECHARGE_GAIN)
    return Outcome.SHOW


def enchant_armor(game: Game, slot: Slot) -> Outcome:
    item = game.pack[slot]
    name = game.lore.name(item.kind)
    if item.category is Category.ARMOR:
        game.say("Gold light runs over your {name} armor.", name=name)
    else:
        game.say("Gold light runs round the rim of your {name}.", name=name)
    item.enchantment += 1
    item.lift_curse()
    if game.pack.is_at(Place.BODY, slot) or game.pack.is_at(Place.SHIELD_ARM, slot):
        game.hero.protection += 1
        game.status_stale = True
    return Outcome.SHOW


def enchant_weapon(game: Game, slot: Slot) -> Outcome:
    item = game.pack[slot]
    is_staff = item.category is Category.WAND
    if is_staff:
        game.say("Gold light sinks into your staff.")
    else:
        game.say("Gold light plays along your {name}.", name=game.lore.name(item.kind))
    item.lift_curse()
    if game.roll(2) or is_staff:
        item.enchantment += 1
    else:
        item.damage_bonus += 1
    return Outcome.SHOW


def galvanize(game: Game, slot: Slot) -> Outcome:
    item = game.pack[slot]
    if item.kind in RUSTPROOF:
        game.say("It hardly changes at all.")
    else:
        name, noun = game.lore.name(item.kind), noun_for(item)
        game.say("A coppery sheen coats your {name} {noun}!", name=name, noun=noun)
        item.marks |= Mark.GALVANIZED
    return Outcome.SHOW


IDENTIFY = Action("\t", "identify", Use.IDENTIFY, identify)
RECHARGE = Action("/", "recharge", Use.ZAP, recharge)
ENCHANT_ARMOR = Action("]", "enchant", Use.WEAR | Use.STRAP, enchant_armor)
ENCHANT_WEAPON = Action(")", "enchant", Use.WIELD | Use.AMMUNITION, enchant_weapon)
GALVANIZE = Action("[", "galvanize", Use.WEAR | Use.STRAP, galvanize)
