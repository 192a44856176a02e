"""What the game's messages mean. They go by topic or our template, whatever wording is shown."""

from retro.games.mag.screens.top_line import Message
from retro.games.mag.topics import Topic

# Every other message stops a walk.
SMALL_TALK = (
    Topic.GLOWING_ROOM,
    Topic.OUT_OF_REACH,
    Topic.NOISE,
    Topic.STUCK_DOOR,
    Topic.NOTHING_FOUND,
)

ZAP, THROW = ord("z"), ord("t")  # as `Command.key` has them

HOW_MANY = "Drop how many ({item})? "
PUT_AWAY = "You put away {item}."
MISS = "You miss."
LUNGE = "Something lunges at you out of the {side}!"
MONSTER_GONE = ("The {monster} falls dead at your hand!", "The {monster} perishes!")
NO_ROOM = ("Too much to carry: {item}.", "You manage just {count} of the {item}.")
WHISTLE = "Something whistles out of the {side}."
TAKES_AIM = ("The {monster} looses an arrow at you!", "The {monster} heaves a great rock your way!")
MISSILE_ARRIVES = ("You duck the {thing}!", "The {thing} thuds into you!")
BOLT_ARRIVES = ("You dodge the {bolt}!", "The {bolt} catches you full on!")
FOOTSTEPS = "Something shuffles to the {side}."
EXPLOSION = "BOOM!  That was an invisixplode!"
AWAKENING = "You come to."


def side_of(message: Message) -> str:
    """The point of the compass that it ends with."""
    return message.gist.rstrip("!.").split()[-1]


def is_question(template: str) -> bool:
    """A question leaves a space for the cursor."""
    return template.endswith(" ")


def asks_yes_or_no(template: str) -> bool:
    return template.endswith("(y/n)? ")


def asks_for_hand(template: str) -> bool:
    return template.startswith(("Left or right", "Press l for left"))


def names_unseen_monster(message: Message) -> bool:
    """The game calls one that the hero cannot see just "monster"."""
    return "{monster}" in message.template and "the monster" in message.gist.lower()
