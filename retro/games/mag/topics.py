"""What a message is about, for code outside the game that must not depend on its wording."""

from enum import Enum, auto


class Topic(Enum):
    """A message that has none of these has the topic None."""

    QUESTION = auto()  # any but the next
    SAVE_QUESTION = auto()
    COUNT = auto()  # the number typed before a command

    ATTACKED = auto()  # a blow, bolt or missile aimed at the hero, whether it hits or not
    HUNGER = auto()
    NOISE = auto()  # heard from no direction
    FOOTSTEPS = auto()  # an unseen monster in the hero's room

    LOCKED = auto()
    UNLOCKED = auto()
    STUCK_DOOR = auto()  # a shove, whether it frees the door or not
    NO_STAIRS = auto()
    GLOWING_ROOM = auto()
    MAPPED = auto()
    NOTHING_FOUND = auto()  # by a search

    PICKED_UP = auto()
    OUT_OF_REACH = auto()  # an item under a hero who floats
    DROPPED = auto()


PROMPTS = (Topic.QUESTION, Topic.SAVE_QUESTION, Topic.COUNT)  # they tell of nothing that happened
