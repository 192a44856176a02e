"""What each potion, scroll, wand, ring, key and tool does, with the figures that the rules use."""

from collections.abc import Iterable

from retro.games.mag.creatures.health import healing
from retro.games.mag.creatures.hero import Hero
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.creatures.traits import Trait
from retro.games.mag.items import figures
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import Category, Kind
from retro.games.mag.items.making import LAST_CURSED_RING
from retro.games.mag.items.wands import unaimed


def span(numbers: range, times: int = 1) -> str:
    """
    >>> span(range(2, 4), times=10)
    '20 to 30'
    """
    least, most = numbers[0] * times, numbers[-1] * times
    return f"{least}" if least == most else f"{least} to {most}"


def listed(names: Iterable[str], last: str = "and") -> str:
    *others, final = names
    return f"{', '.join(others)} {last} {final}" if others else final


def _those(*traits: Trait) -> str:
    return listed((each.name for each in SPECIES if not each.traits.isdisjoint(traits)), "or")


_CONFUSES = "Thrown, it confuses a monster."
_BURNS = f"Thrown, it does {span(figures.SPLASH_DAMAGE)} damage."
_CURES = "and cures blindness and confusion"
_SHOWS_MAGIC = "Shows where the magic items lie on this level."
_CHANGES_DAMAGE = "{change} the damage of your blows and missiles{by}."
_CHANGES_HP = "{change} your Hp and their maximum{by}."
_CHANGES_STRENGTH = "{change} your strength{by}."

# `of` fills in what depends on the kind's row in a table, on the hero or on the enchantment.
EFFECTS = {
    Kind.POTION_OF_BLINDNESS: "Blinds you for {turns} turns. " + _CONFUSES,
    Kind.POTION_OF_CONFUSION: "Confuses you for {turns} turns. " + _CONFUSES,
    Kind.POTION_OF_EXTRA_HEALING: "Heals {great_healing} Hp, "
    f"{_CURES}. If that is more than you lack, your maximum rises by 2.",
    Kind.POTION_OF_GAIN_STRENGTH: "Raises your strength by 1 for good.",
    Kind.POTION_OF_HASTE_SELF: "Halves the speed of every monster for {turns} turns.",
    Kind.POTION_OF_HEALING: "Heals {healing} Hp, "
    f"{_CURES}. If that is more than you lack, your maximum rises by 1.",
    Kind.POTION_OF_HEROISM: f"Lends you {figures.HEROIC_RANKS} experience levels and "
    f"{figures.HEROIC_HP} Hp for {{turns}} turns. A second one in that time leaves 1 level for "
    f"good. It does nothing above level {figures.HIGHEST_RANK_FOR_HEROISM}.",
    Kind.POTION_OF_INVISIBILITY: "Hides you for {turns} turns: monsters wander at random and "
    "do not shoot. Thrown, it hides a monster.",
    Kind.POTION_OF_MAGIC_DETECTION: _SHOWS_MAGIC,
    Kind.POTION_OF_MONSTER_DETECTION: "Shows the monsters now on this level, wherever they go.",
    Kind.POTION_OF_PARALYSIS: "Paralyzes you for {turns} turns. Thrown, it paralyzes a monster.",
    Kind.POTION_OF_POISON: f"Lowers your strength by {span(figures.POISON_STRENGTH)}. {_BURNS}",
    Kind.POTION_OF_RAISE_LEVEL: "Gives you 1 experience level, and with it "
    f"{span(figures.RANK_HP)} Hp.",
    Kind.POTION_OF_RESTORE_STRENGTH: "Restores all the strength that you have lost. If you have "
    "lost none, it adds a point {odds}.",
    Kind.POTION_OF_SEE_INVISIBLE: "Cures blindness, and shows invisible monsters for "
    f"{figures.SEE_INVISIBLE_TURNS:,} turns.",
    Kind.POTION_OF_SELF_POLYMORPH: "Disguises you as a monster for {turns} turns: none shoots at "
    "you, and those that are not angry wander. Thrown, it changes a monster's species.",
    Kind.POTION_OF_THIRST_QUENCHING: f"Leaves you fed for {figures.QUENCHED_TURNS:,} turns.",
    Kind.POTION_OF_DELUSION: "Makes monsters and items look like others. In each turn it wears "
    "off {odds}. " + _CONFUSES,
    Kind.POTION_OF_LEVITATION: "Floats you over traps for {turns} turns, out of reach of items "
    "and stairs.",
    Kind.POTION_OF_ACID: f"Burns away up to all your Hp, so it can kill you. {_BURNS}",
    #
    Kind.SCROLL_OF_AGGRAVATE_MONSTER: "Wakes and angers every monster on this level.",
    Kind.SCROLL_OF_NEGATION: "Ends blindness and confusion, but also haste, invisibility, "
    "heroism, levitation, a disguise and a confusing touch.",
    Kind.SCROLL_OF_CONFUSE_MONSTER: "For {turns} turns your blows can confuse a monster, a weak "
    "one more often.",
    Kind.SCROLL_OF_CREATE_MONSTER: "Brings a new monster next to you.",
    Kind.SCROLL_OF_TREASURE_FINDING: "Shows where the coins and gems lie on this level.",
    Kind.SCROLL_OF_ENCHANT_ARMOR: "Makes a suit of armor or a shield better by 1, and lifts its "
    "curse.",
    Kind.SCROLL_OF_ENCHANT_WEAPON: "Gives a weapon +1 to hit or to damage, or a staff 1 charge, "
    "and lifts its curse.",
    Kind.SCROLL_OF_GENOCIDE: "Kills a species of your choice on this level, and no more of it "
    "are born. It fails on dragons.",
    Kind.SCROLL_OF_HOLD_MONSTER: "Drop it: no monster steps on it, or strikes you while you stand "
    "on it, but they can shoot. Picking it up again destroys it, and reading it does nothing.",
    Kind.SCROLL_OF_IDENTIFY: "Tells you what one item is, with its enchantment and any curse.",
    Kind.SCROLL_OF_CONTINUAL_LIGHT: "Lights this room for good. It confuses each monster there "
    "{odds}, and as often blinds you for {turns} turns.",
    Kind.SCROLL_OF_MAGIC_MAPPING: "Shows this level's rooms, corridors, stairs and hidden doors.",
    Kind.SCROLL_OF_REMOVE_CURSE: "Lifts the curses from all that you wear and wield.",
    Kind.SCROLL_OF_RESTORE_CHARGES: f"Adds {span(figures.RECHARGE_GAIN)} charges to a wand, staff "
    "or rod.",
    Kind.SCROLL_OF_SCARE_MONSTER: f"Makes every monster within {figures.SCARE_RADIUS} steps flee. "
    "One that is cornered fights back.",
    Kind.SCROLL_OF_SLEEP: "Puts you to sleep for {turns} turns. With experience you resist it "
    "more often.",
    Kind.SCROLL_OF_TELEPORTATION: "Takes you to a random place on this level, free of all that "
    "holds you.",
    Kind.SCROLL_OF_OBJECT_ATTRACTION: f"Pulls {span(figures.ATTRACTED_ITEMS)} of this level's "
    "items to your side.",
    Kind.SCROLL_OF_DETECT_FOOD: "Shows where the food lies on this level.",
    Kind.SCROLL_OF_GALVANIZATION: "Makes a suit of armor or a shield safe from acid for good.",
    Kind.SCROLL_OF_THE_LABYRINTH: "Takes you away to a maze, whose stairs up lead back. Read in "
    "there, it razes the walls.",
    #
    Kind.ROD_OF_DRAIN_LIFE: "Takes all of a living monster's Hp, and half as many of yours, but "
    f"stops at your last. It needs you to have {figures.LEAST_HP_TO_DRAIN} Hp.",
    Kind.ROD_OF_ILLUMINATION: "Lights this room for good.",
    Kind.ROD_OF_WONDER: "Acts as another wand, staff or rod each time.",
    Kind.ROD_OF_SLOW_MONSTER: "Halves a monster's speed for good.",
    Kind.ROD_OF_POLYMORPH: "Turns a monster into any other, unhurt, and perhaps a far worse one.",
    Kind.ROD_OF_MONSTER_INVISIBILITY: "Makes a monster invisible for good.",
    Kind.STAFF_OF_DIGGING: "Digs doors through walls and a corridor through rock.",
    Kind.STAFF_OF_CURING: f"Heals you by {{healing}} Hp, {_CURES}.",
    Kind.STAFF_OF_FEAR: "Makes a monster flee.",
    Kind.STAFF_OF_STRIKING: "Does {damage} damage. Wielded while it has a charge, it strikes for "
    f"{span(figures.STRIKING_BONUS)} more than other staffs.",
    Kind.STAFF_OF_FIRE: "Does {damage} damage with fire, twice that to a "
    f"{_those(Trait.FLAMMABLE)}, and none to dragons and fiery monsters.",
    Kind.STAFF_OF_FROST: "Does {damage} damage with frost, twice that to most fiery monsters, and "
    f"none to a {_those(Trait.FROSTPROOF)}.",
    Kind.STAFF_OF_TELEPORT_AWAY: "Sends a monster to a random place on this level.",
    Kind.STAFF_OF_TELEPORT_TO: "Brings a monster next to you.",
    Kind.WAND_OF_CANCELLATION: "Takes away the special power of a monster's blows, such as "
    "stunning or stealing, but not its breath.",
    Kind.WAND_OF_LIGHTNING: "Does {damage} damage, but none to a "
    f"{_those(Trait.WARDED)}, and it heals a {_those(Trait.CONDUCTIVE)}.",
    Kind.WAND_OF_TRAP_DETECTION: "Shows every trap and hidden door on this level.",
    Kind.WAND_OF_HASTE_MONSTER: "Doubles a monster's speed for good.",
    Kind.WAND_OF_MAGIC_DETECTION: _SHOWS_MAGIC,
    Kind.WAND_OF_MAGIC_MISSILE: "Does {damage} damage, and never misses.",
    Kind.WAND_OF_PARALYSIS: "Paralyzes a monster for a while.",
    #
    Kind.RING_OF_DECREASE_DAMAGE: _CHANGES_DAMAGE,
    Kind.RING_OF_DECREASE_HIT_POINTS: _CHANGES_HP,
    Kind.RING_OF_VULNERABILITY: "Raises your Ac{by}, so that you are hit more often.",
    Kind.RING_OF_WEAKNESS: _CHANGES_STRENGTH,
    Kind.RING_OF_FUMBLING: "Makes you miss more often, and your weapon fly from your hand {odds}.",
    Kind.RING_OF_ADORNMENT: "Despite its name, it wakes and angers every monster.",
    Kind.RING_OF_AGGRAVATE_MONSTER: "Despite its name, it does nothing.",
    Kind.RING_OF_TELEPORTATION: "Teleports you after {turns} turns, and then again and again.",
    Kind.RING_OF_FREE_ACTION: "Keeps off webs, creepers, a snake's coils and thieves, but not "
    "sleep or paralysis.",
    Kind.RING_OF_SUSTAIN_STRENGTH: "Keeps poison and monsters from lowering your strength.",
    Kind.RING_OF_REGENERATION: "Heals you in every turn, and uses food twice as fast.",
    Kind.RING_OF_SEARCHING: f"Every {figures.SEARCH_INTERVAL} turns it finds any trap or hidden "
    "door next to you.",
    Kind.RING_OF_SEE_INVISIBLE: "Shows invisible monsters.",
    Kind.RING_OF_STEALTH: "In a lit room a sleeper wakes in "
    f"{figures.WAKING_PERCENT['lit'] - figures.STEALTH_PERCENT}% of your turns instead of "
    f"{figures.WAKING_PERCENT['lit']}%, and in a dark room never.",
    Kind.RING_OF_WARMTH: f"Frost does you only 1/{figures.RESISTED_SHARE} of its damage.",
    Kind.RING_OF_FIRE_RESISTANCE: f"Flame does you only 1/{figures.RESISTED_SHARE} of its damage, "
    f"and an explosion {span(figures.RESISTED_PULSE, figures.BLAST_PULSES)}.",
    Kind.RING_OF_SUSTENANCE: "A turn uses no food {odds}.",
    Kind.RING_OF_RESURRECTION: "If you die, you wake once, elsewhere on the level, with 1 Hp. All "
    "that you carried stays where you fell.",
    Kind.RING_OF_MAGIC_ABSORPTION: "Absorbs a bolt or a breath that hits you, {odds}.",
    Kind.RING_OF_RANDOMNESS: "Whenever another ring would matter, it acts as that one {odds}.",
    Kind.RING_OF_ADD_STRENGTH: _CHANGES_STRENGTH,
    Kind.RING_OF_DEXTERITY: "{change} your roll to hit{by}. Each point is 5% more hits.",
    Kind.RING_OF_INCREASE_DAMAGE: _CHANGES_DAMAGE,
    Kind.RING_OF_INCREASE_HIT_POINTS: _CHANGES_HP,
    Kind.RING_OF_PROTECTION: "Lowers your Ac{by}, so that you are hit less often.",
    #
    Kind.COPPER_KEY: "Opens one copper lock.",
    Kind.SILVER_KEY: "Opens one silver lock.",
    Kind.GOLDEN_KEY: "Opens one golden lock.",
    Kind.SKELETON_KEY: "Opens any one lock.",
    Kind.SAPPHIRE: "Carry it out of the dungeon to win. A few times, using it heals "
    f"{{great_healing}} Hp and looses explosions and {figures.SAPPHIRE_BOLTS} bolts of lightning.",
    Kind.COMPASS: "Points to the stairs down, and {odds} takes you there.",
    Kind.CROSS: f"Half the time it scares each awake {_those(Trait.UNHOLY)} in view.",
    Kind.MIRROR: f"Half the time it scares an awake {_those(Trait.VAIN, Trait.FEARS_DEATH)} in "
    f"view, confuses a {_those(Trait.SELF_DAZING)} or blows up a {_those(Trait.VOLATILE)}.",
    Kind.OIL_FLASK: "Lit with a tinderbox and thrown, it does "
    f"{span(figures.PULSE_DAMAGE, figures.BLAST_PULSES)} damage to all within a step of where it "
    "lands. Lit and kept, it explodes in your pack after {turns} turns.",
    Kind.TINDERBOX: "Lights wall torches and oil flasks, and is never used up.",
    Kind.ETHEREAL_OIL: "Halves the weight of one item, or of one stack.",
    Kind.CHIME: "Opens a locked or stuck door. It outlasts a lock only {odds}.",
}


def of(hero: Hero, item: Item) -> str:
    """For an item whose kind the player knows. Its enchantment is told only if it is identified."""
    kind, bad_ring = item.kind, item.category is Category.RING and item.kind <= LAST_CURSED_RING
    count, sides = figures.BOLT_DICE.get(kind, (0, 0))
    text = EFFECTS[kind].format(
        turns=span(figures.TURNS.get(kind, range(1))),
        odds=f"1 time in {figures.ODDS.get(kind)}",
        damage=f"{count} to {count * sides}",
        healing=span(healing(hero)),
        great_healing=span(healing(hero, greatly=True)),
        change="Lowers" if bad_ring else "Raises",
        by=f" by {abs(item.enchantment)}" if Mark.IDENTIFIED in item.marks else "",
    )
    if item.category is Category.WAND and kind not in unaimed:
        bounces = "" if kind is Kind.STAFF_OF_DIGGING else ", and can bounce back at you"
        return f"{text} Its bolt flies {span(figures.BOLT_RANGE)} steps{bounces}."
    return f"{text} It is always found cursed." if bad_ring else text
