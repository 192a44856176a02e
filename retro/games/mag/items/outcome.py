"""What using an item reports back to the command that chose it."""

from enum import Enum, auto

NO_EFFECT = "Nothing happens."


class Outcome(Enum):
    """A use that gives none of these has simply taken its turn."""

    SHOW = auto()  # list the item's slot on the top line
    USED_UP = auto()
    CANCELLED = auto()  # no time passes
