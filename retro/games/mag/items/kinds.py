"""The 151 kinds of item, with their facts from `kinds.csv`."""

import csv
from enum import IntEnum, IntFlag, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from retro.games.mag.screens import colors

SYMBOLS = '%!?/=)][,"*$'  # of each category, on the map and as a command


class Category(IntEnum):
    """In the order of the pack."""

    FOOD = 0
    POTION = 1
    SCROLL = 2
    WAND = 3
    RING = 4
    WEAPON = 5
    ARMOR = 6
    SHIELD = 7
    KEY = 8
    TOOL = 9
    GEM = 10
    COINS = 11


class Use(IntFlag):
    """What can be done with a kind."""

    EAT = auto()
    DRINK = auto()
    READ = auto()
    ZAP = auto()
    PUT_ON = auto()
    WIELD = auto()
    THROW = auto()
    WEAR = auto()
    STRAP = auto()
    APPLY = auto()
    IGNITE = auto()
    UNLOCK = auto()
    STACK = auto()
    AMMUNITION = auto()
    ENCHANT = auto()  # its enchantment shows once it is identified
    OBVIOUS = auto()  # using it identifies it

    NICKNAME = DRINK | READ | ZAP | PUT_ON
    IDENTIFY = NICKNAME | WIELD | THROW | WEAR | STRAP
    ANY = IDENTIFY | EAT | APPLY | IGNITE | UNLOCK | STACK


class Kind(IntEnum):
    FOOD_RATION = 0
    SLIME_MOLD = 1
    BEEF_JERKY = 2
    CHEESE = 3
    BREAD = 4
    DRIED_FRUIT = 5
    MUSHROOM = 6

    POTION_OF_BLINDNESS = 7
    POTION_OF_CONFUSION = 8
    POTION_OF_EXTRA_HEALING = 9
    POTION_OF_GAIN_STRENGTH = 10
    POTION_OF_HASTE_SELF = 11
    POTION_OF_HEALING = 12
    POTION_OF_HEROISM = 13
    POTION_OF_INVISIBILITY = 14
    POTION_OF_MAGIC_DETECTION = 15
    POTION_OF_MONSTER_DETECTION = 16
    POTION_OF_PARALYSIS = 17
    POTION_OF_POISON = 18
    POTION_OF_RAISE_LEVEL = 19
    POTION_OF_RESTORE_STRENGTH = 20
    POTION_OF_SEE_INVISIBLE = 21
    POTION_OF_SELF_POLYMORPH = 22
    POTION_OF_THIRST_QUENCHING = 23
    POTION_OF_DELUSION = 24
    POTION_OF_LEVITATION = 25
    POTION_OF_ACID = 26

    SCROLL_OF_AGGRAVATE_MONSTER = 27
    SCROLL_OF_NEGATION = 28
    SCROLL_OF_CONFUSE_MONSTER = 29
    SCROLL_OF_CREATE_MONSTER = 30
    SCROLL_OF_TREASURE_FINDING = 31
    SCROLL_OF_ENCHANT_ARMOR = 32
    SCROLL_OF_ENCHANT_WEAPON = 33
    SCROLL_OF_GENOCIDE = 34
    SCROLL_OF_HOLD_MONSTER = 35
    SCROLL_OF_IDENTIFY = 36
    SCROLL_OF_CONTINUAL_LIGHT = 37
    SCROLL_OF_MAGIC_MAPPING = 38
    SCROLL_OF_REMOVE_CURSE = 39
    SCROLL_OF_RESTORE_CHARGES = 40
    SCROLL_OF_SCARE_MONSTER = 41
    SCROLL_OF_SLEEP = 42
    SCROLL_OF_TELEPORTATION = 43
    SCROLL_OF_OBJECT_ATTRACTION = 44
    SCROLL_OF_DETECT_FOOD = 45
    SCROLL_OF_GALVANIZATION = 46
    SCROLL_OF_THE_LABYRINTH = 47

    ROD_OF_DRAIN_LIFE = 48
    ROD_OF_ILLUMINATION = 49
    ROD_OF_WONDER = 50
    ROD_OF_SLOW_MONSTER = 51
    ROD_OF_POLYMORPH = 52
    ROD_OF_MONSTER_INVISIBILITY = 53
    STAFF_OF_DIGGING = 54
    STAFF_OF_CURING = 55
    STAFF_OF_FEAR = 56
    STAFF_OF_STRIKING = 57
    STAFF_OF_FIRE = 58
    STAFF_OF_FROST = 59
    STAFF_OF_TELEPORT_AWAY = 60
    STAFF_OF_TELEPORT_TO = 61
    WAND_OF_CANCELLATION = 62
    WAND_OF_LIGHTNING = 63
    WAND_OF_TRAP_DETECTION = 64
    WAND_OF_HASTE_MONSTER = 65
    WAND_OF_MAGIC_DETECTION = 66
    WAND_OF_MAGIC_MISSILE = 67
    WAND_OF_PARALYSIS = 68

    RING_OF_DECREASE_DAMAGE = 69
    RING_OF_DECREASE_HIT_POINTS = 70
    RING_OF_VULNERABILITY = 71
    RING_OF_WEAKNESS = 72
    RING_OF_FUMBLING = 73
    RING_OF_ADORNMENT = 74
    RING_OF_AGGRAVATE_MONSTER = 75
    RING_OF_TELEPORTATION = 76
    RING_OF_FREE_ACTION = 77
    RING_OF_SUSTAIN_STRENGTH = 78
    RING_OF_REGENERATION = 79
    RING_OF_SEARCHING = 80
    RING_OF_SEE_INVISIBLE = 81
    RING_OF_STEALTH = 82
    RING_OF_WARMTH = 83
    RING_OF_FIRE_RESISTANCE = 84
    RING_OF_SUSTENANCE = 85
    RING_OF_RESURRECTION = 86
    RING_OF_MAGIC_ABSORPTION = 87
    RING_OF_RANDOMNESS = 88
    RING_OF_ADD_STRENGTH = 89
    RING_OF_DEXTERITY = 90
    RING_OF_INCREASE_DAMAGE = 91
    RING_OF_INCREASE_HIT_POINTS = 92
    RING_OF_PROTECTION = 93

    ARROW = 94
    LONG_BOW = 95
    CROSSBOW_BOLT = 96
    CROSSBOW = 97
    SLING_BULLET = 98
    SLING = 99
    DAGGER = 100
    DART = 101
    FLAIL = 102
    HAND_AXE = 103
    LONG_SWORD = 104
    MACE = 105
    BOULDER = 106
    SPEAR = 107
    TWO_HANDED_SWORD = 108

    BANDED_ARMOR = 109
    CHAIN_ARMOR = 110
    COCONUT_ARMOR = 111
    LEATHER_ARMOR = 112
    PADDED_ARMOR = 113
    PLATE_ARMOR = 114
    RING_ARMOR = 115
    SCALE_ARMOR = 116
    SPLINT_ARMOR = 117
    STUDDED_LEATHER_ARMOR = 118

    BUCKLER = 119
    MEDIUM_SHIELD = 120
    GREAT_SHIELD = 121
    MITHRIL_SHIELD = 122

    COPPER_KEY = 123
    SILVER_KEY = 124
    GOLDEN_KEY = 125
    SKELETON_KEY = 126

    SAPPHIRE = 127
    COMPASS = 128
    CROSS = 129
    MIRROR = 130
    OIL_FLASK = 131
    TINDERBOX = 132
    ETHEREAL_OIL = 133
    CHIME = 134

    SPARKLING_GEM = 135
    CRIMSON_GEM = 136
    PURPLE_GEM = 137
    TURQUOISE_GEM = 138
    OPAQUE_GEM = 139
    GREEN_GEM = 140
    OPALESCENT_GEM = 141
    FIERY_GEM = 142
    BRILLIANT_GEM = 143
    AMBER_GEM = 144
    GLOWING_GEM = 145
    XANTHICK_GEM = 146

    PLATINUM = 147
    GOLD = 148
    ELECTRUM = 149
    SILVER = 150


class Facts(NamedTuple):
    category: Category
    name: str  # in the original's spelling
    grams: int
    color: int
    uses: Use


@cache
def _uses(names: str) -> Use:
    return Use(sum(Use[name.upper()] for name in names.split()))


def _facts(row: dict[str, str]) -> Facts:
    return Facts(
        Category[row["category"].upper()],
        row["name"],
        int(row["grams"]),
        getattr(colors, row["color"].upper()),
        _uses(row["uses"]),
    )


_TABLE = Path(__file__).with_name("kinds.csv").read_text("utf-8").splitlines()
_ROWS = {Kind[row["kind"]]: row for row in csv.DictReader(_TABLE, skipinitialspace=True)}

FACTS = {kind: _facts(row) for kind, row in _ROWS.items()}
KINDS = {group: [kind for kind in FACTS if FACTS[kind].category is group] for group in Category}
ARMOR_CLASS = {
    kind: int(_ROWS[kind]["power"]) for kind in KINDS[Category.ARMOR] + KINDS[Category.SHIELD]
}
DAMAGE_DICE = {
    kind: tuple(map(int, _ROWS[kind]["power"].split("d"))) for kind in KINDS[Category.WEAPON]
}
RUSTPROOF = (Kind.COCONUT_ARMOR, Kind.LEATHER_ARMOR, Kind.PADDED_ARMOR, Kind.MITHRIL_SHIELD)
LAUNCHERS = {
    Kind.ARROW: Kind.LONG_BOW,
    Kind.CROSSBOW_BOLT: Kind.CROSSBOW,
    Kind.SLING_BULLET: Kind.SLING,
}
# The original's rules are one line off from its names: this ring aggravates, and the other is idle.
AGGRAVATING_RING = Kind.RING_OF_ADORNMENT
