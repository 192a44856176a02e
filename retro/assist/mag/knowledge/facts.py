"""Monsters and items described from the game's tables, giving nothing unidentified away."""

from collections.abc import Iterator

from retro.assist.mag.knowledge import effects
from retro.assist.mag.knowledge.meanings import MOST_DAMAGE
from retro.assist.mag.knowledge.names import species_at
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.creatures.odds import roll_needed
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

HERO_SPEED = 5
TURNS_PER_PORTION = 200
POWERS = {
    **dict.fromkeys((Power.BABBLE, Power.GAZE, Power.STRONG_GAZE), "Can confuse you."),
    **dict.fromkeys((Power.PILFER, Power.ROB, Power.SNATCH), "Steals."),
    **dict.fromkeys((Power.STING, Power.REEK, Power.CHILL), "Drains strength."),
    **dict.fromkeys((Power.GORE, Power.SUFFOCATE), "Can do {} more."),
    Power.DETONATE: "Explodes for up to {}.",
    Power.SHRIEK: "Wakes the level.",
    Power.COIL: "Can hold you.",
    Power.INFLICT: "Can stun you.",
    Power.NUMB: "Can paralyze you.",
    Power.TRANSFORM: "Changes your shape.",
    Power.REAP: "Drains a level and {} Hp.",
    Power.CORRODE: "Corrodes armor.",
    Power.TRANSMIGRATE: "Teleports you.",
}
# The most damage that each can do.
POWER_DAMAGE = {Power.GORE: 3, Power.SUFFOCATE: 11, Power.DETONATE: 30, Power.REAP: 10}
BREATHS = {
    Breath.FIRE: ("Breathes fire", MOST_DAMAGE["flame"]),
    Breath.FROST: ("Breathes frost", MOST_DAMAGE["frost"]),
    Breath.LIGHTNING: ("Breathes lightning", MOST_DAMAGE["crackling"]),
    Breath.MISSILE: ("Casts missiles", MOST_DAMAGE["globe"]),
    Breath.ANY: ("Casts bolts", max(MOST_DAMAGE.values())),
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
    text = f"{capitalized(species.name)}: {2 * dice}-{8 * dice} Hp, {pace}."
    if species.blows:
        most = most_of(*species.blows)
        chance = _chance(roll_needed(hero.protection, dice))
        text += f" Hits you {chance} of the time, for up to {most} ({species.damage})."
    bonus = _known_bonuses(weapon)[0] if weapon and weapon.category is Category.WEAPON else 0
    text += f" You hit it about {_chance(roll_needed(species.armor, hero.rank) - bonus)}."
    return " ".join([text, *_special_attacks(species)])


def most_of(*dice: tuple[int, ...]) -> int:
    return sum(count * sides for count, sides in dice)


def _special_attacks(species: Species) -> Iterator[str]:
    if species.power is not Power.NONE:
        yield POWERS[species.power].format(POWER_DAMAGE.get(species.power))
    if species.breath is not Breath.NONE:
        yield "{} ({}).".format(*BREATHS[species.breath])
    elif species.hurls_boulders:
        yield f"May throw boulders ({most_of(DAMAGE_DICE[Kind.BOULDER])})."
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


def _chance(needed: int) -> str:
    return f"{min(max(20 - needed, 0), 20) * 5}%"
