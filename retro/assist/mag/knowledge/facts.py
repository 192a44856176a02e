"""Monsters and items described from the game's tables, giving nothing unidentified away."""

from collections.abc import Iterator

from retro.assist.mag.knowledge import attacks, effects
from retro.assist.mag.knowledge.attacks import HERO_SPEED, Harm, most_of
from retro.assist.mag.knowledge.names import species_at
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.creatures.species import Species
from retro.games.mag.creatures.traits import Breath, Power
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import (
    ARMOR_CLASS,
    DAMAGE_DICE,
    FACTS,
    LAUNCHERS,
    RUSTPROOF,
    Category,
    Kind,
    Use,
)
from retro.games.mag.items.naming import NOUNS_BY_TOUCH, capitalized, with_article
from retro.games.mag.items.pack import Place
from retro.games.mag.world.geometry import Cell

TURNS_PER_PORTION = 200
POWERS = {
    **dict.fromkeys((Power.BABBLE, Power.GAZE, Power.STRONG_GAZE), "Can confuse you."),
    **dict.fromkeys((Power.PILFER, Power.ROB, Power.SNATCH), "Steals."),
    **dict.fromkeys((Power.STING, Power.REEK, Power.CHILL), "Drains strength."),
    **dict.fromkeys((Power.GORE, Power.SUFFOCATE), "Can do {damage} more."),
    Power.DETONATE: "Explodes for up to {damage}.",
    Power.SHRIEK: "Wakes the level.",
    Power.COIL: "Can hold you.",
    Power.INFLICT: "Can do {damage} more, and blind, confuse or stun you (up to {turns} turns).",
    Power.NUMB: "Can paralyze you for up to {turns} turns.",
    Power.TRANSFORM: "Changes your shape.",
    Power.REAP: "Drains a level and {damage} Hp.",
    Power.CORRODE: "Corrodes armor.",
    Power.TRANSMIGRATE: "Teleports you.",
}
BREATHS = {
    Breath.FIRE: "Breathes fire ({damage}).",
    Breath.FROST: "Breathes frost ({damage}).",
    Breath.LIGHTNING: "Breathes lightning ({damage}).",
    Breath.MISSILE: "Casts missiles ({damage}).",
    Breath.ANY: "Casts any bolt, and so can drain {damage} Hp or paralyze you for {turns} turns.",
}


def of_cell(survey: Survey, cell: Cell) -> str:
    """Of the monster or the uppermost item there; empty if the player cannot tell what it is."""
    if species := species_at(survey, cell):
        return of_species(survey.game, species)
    pile = survey.sight.items.get(cell)
    return of_item(survey.game, pile[0]) if pile else ""


def of_species(game: Game, species: Species) -> str:
    hero, dice, weapon = game.hero, species.hit_dice, game.pack.at(Place.RIGHT_HAND)
    pace = "as fast as you"
    if species.speed != HERO_SPEED:
        pace = f"{species.speed / HERO_SPEED:.0%} of your speed"
    text = f"{capitalized(species.name)}: {2 * dice}-{attacks.MOST_HP_PER_DIE * dice} Hp, {pace}."
    if species.blows:
        most = most_of(*species.blows)
        chance = attacks.chance_to_hit(hero.protection, dice)
        text += f" Hits you {chance:.0%} of the time, for up to {most} ({species.damage})."
    bonus = _known_bonuses(weapon)[0] if weapon and weapon.category is Category.WEAPON else 0
    text += f" You hit it about {attacks.chance_to_hit(species.armor, hero.rank, bonus):.0%}."
    return " ".join([text, *_special_attacks(species)])


def _special_attacks(species: Species) -> Iterator[str]:
    if species.power is not Power.NONE:
        damage, turns = attacks.POWERS.get(species.power, Harm())
        yield POWERS[species.power].format(damage=damage, turns=turns)
    if species.breath is not Breath.NONE:
        damage, turns = attacks.breath_of(species)
        yield BREATHS[species.breath].format(damage=damage, turns=turns)
    elif species.hurls_boulders:
        yield f"May throw boulders ({attacks.BOULDER.damage})."
    elif species.uses_bows or species.uses_wands:
        yield "May shoot."


def of_item(game: Game, item: Item) -> str:
    """Nothing while the hero is blind, since the game then hides even what he has identified."""
    if game.hero.blind:
        return ""
    match item.category:
        case Category.WEAPON:
            text = _of_weapon(game, item)
        case Category.ARMOR | Category.SHIELD:
            text = _of_armor(game, item)
        case Category.FOOD if item.kind is Kind.MUSHROOM:
            text = f"Feeds you for {TURNS_PER_PORTION} turns, and may do more."
        case Category.FOOD:
            turns = (Kind.MUSHROOM + 1 - item.kind) * TURNS_PER_PORTION
            text = f"Feeds you for {turns:,} turns, unless it has gone bad."
        case Category.GEM | Category.COINS:
            text = "Adds to your score."
        case _:
            text = effects.of(game.hero, item) if is_known(game, item) else "Not identified."
    grams = FACTS[item.kind].grams // (2 if Mark.ETHEREAL in item.marks else 1)
    weight = f"{grams / 1000:.1f} kg" if grams >= 1000 else f"{grams} g"
    return f"{text} Weighs {weight}{' each' * (item.quantity > 1)}.".strip()


def is_known(game: Game, item: Item) -> bool:
    """Whether the game would tell the player what kind of item it is."""
    if game.hero.blind and item.category in NOUNS_BY_TOUCH:
        return False
    return item.kind in game.lore.known or item.kind not in game.lore.disguises


def _of_weapon(game: Game, item: Item) -> str:
    text = f"Damage {_damage(item)}{_unknown_bonus(item)}."
    held = game.pack.at(Place.RIGHT_HAND)
    if item.kind in LAUNCHERS:
        return f"{text} Flies far only from {with_article(FACTS[LAUNCHERS[item.kind]].name)}."
    for missile, launcher in LAUNCHERS.items():
        if item.kind is launcher:
            return f"Shoots {FACTS[missile].name}s. As a club: {text.lower()}"
    if held and held is not item and held.category is Category.WEAPON and item.allows(Use.WIELD):
        text += f" Your {held.true_name}: {_damage(held)}."
    if item.kind is Kind.TWO_HANDED_SWORD:
        text += " Needs both hands."
    return text + " Can be thrown." * item.allows(Use.THROW)


def _damage(weapon: Item) -> str:
    (count, sides), bonus = DAMAGE_DICE[weapon.kind], _known_bonuses(weapon)[1]
    average = count * (sides + 1) / 2 + bonus
    return f"{count}d{sides}{f'{bonus:+}' if bonus else ''}, {average:g} on average"


def _of_armor(game: Game, item: Item) -> str:
    def worth(piece: Item) -> int:
        return ARMOR_CLASS.get(piece.kind, 0) + _known_bonuses(piece)[0]

    text = f"Lowers Ac by {worth(item)}{_unknown_bonus(item)}."
    worn = game.pack.at(Place.BODY if item.category is Category.ARMOR else Place.SHIELD_ARM)
    if worn and worn is not item:
        text += f" Yours lowers it by {worth(worn)}."
    return text + " Safe from acid." * (item.kind in RUSTPROOF or Mark.GALVANIZED in item.marks)


def _known_bonuses(item: Item) -> tuple[int, int]:
    return (item.enchantment, item.damage_bonus) if Mark.IDENTIFIED in item.marks else (0, 0)


def _unknown_bonus(item: Item) -> str:
    return "" if Mark.IDENTIFIED in item.marks else " (enchantment unknown)"
