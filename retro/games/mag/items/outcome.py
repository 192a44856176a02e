"""What commands and the uses of items report back."""

from enum import Enum, auto

NO_EFFECT = "Nothing happens."


class Turn(Enum):
    """Whether a command has given the monsters their move. One that gives neither is free."""

    TAKEN = auto()
    FREE = auto()


class Effect(Enum):
    """Whether a potion or scroll found anything to act on. One that gives neither always does."""

    EVIDENT = auto()
    INCONCLUSIVE = auto()  # so it stays unidentified


class Outcome(Enum):
    """A use that gives none of these has simply taken its turn."""

    SHOW = auto()  # list the item's slot on the top line
    USED_UP = auto()
    CANCELLED = auto()  # no time passes
