"""What sets one species apart from another, by the names that `species.csv` uses."""

from enum import StrEnum, auto


class Trait(StrEnum):
    # Habits
    PACK = auto()  # sometimes found in a pack
    HANDLESS = auto()  # picks nothing up
    DRY = auto()  # keeps out of water unless it is angry
    SMALL = auto()  # hard to hit from the air
    BERSERK = auto()  # a blow can haste it
    INVISIBLE = auto()
    SOMETIMES_INVISIBLE = auto()
    DORMANT = auto()  # always starts asleep
    DEEP_SLEEPER = auto()  # the hero's coming does not wake it
    SHAPESHIFTER = auto()  # and not fooled by the hero's borrowed shape

    # What it can use
    BOW = auto()
    WAND = auto()
    BOULDER = auto()

    # What it may start with
    COINS = auto()
    HOARD = auto()  # coins, far more often
    FOOD = auto()
    ITEM = auto()
    TREASURE = auto()  # an item, always
    MISSILE_WAND = auto()

    # What magic does to it
    FIREPROOF = auto()
    FLAMMABLE = auto()  # double harm from fire
    BLASTPROOF = auto()
    FROSTPROOF = auto()
    HARDY = auto()  # half harm from frost
    FREEZABLE = auto()  # double harm from frost
    WARDED = auto()  # proof against lightning and polymorph
    CONDUCTIVE = auto()  # healed by lightning
    LIFELESS = auto()  # cannot be drained
    ETERNAL = auto()  # cannot be wiped out
    UNHOLY = auto()  # fears the cross

    # What the mirror does to it
    VAIN = auto()  # it flees from a rival
    SELF_DAZING = auto()
    FEARS_DEATH = auto()
    VOLATILE = auto()  # it explodes


class Power(StrEnum):
    """A species has at most one. `powers` has a function for each."""

    NONE = ""
    BABBLE = auto()
    GAZE = auto()
    STRONG_GAZE = auto()
    DETONATE = auto()
    SHRIEK = auto()
    PILFER = auto()
    GORE = auto()
    COIL = auto()
    STING = auto()
    REEK = auto()
    SUFFOCATE = auto()
    CHILL = auto()
    ROB = auto()
    SNATCH = auto()
    INFLICT = auto()
    NUMB = auto()
    TRANSFORM = auto()
    REAP = auto()
    CORRODE = auto()
    TRANSMIGRATE = auto()


class Breath(StrEnum):
    NONE = ""
    FIRE = auto()
    FROST = auto()
    LIGHTNING = auto()
    MISSILE = auto()
    ANY = auto()  # the bolt of a random wand
