"""What the game's messages mean. They go by our templates, whatever wording is on the screen."""

LOCKS = (
    "A spellbound copper lock bars the door.",
    "A spellbound silver lock bars the door.",
    "A spellbound golden lock bars the door.",
    "Your fingers find a lock that hums with magic.",
)
UNLOCKED = ("The lock opens, and swallows the key!", "The lock springs open!")
HUNGER = (
    "Your stomach growls.",
    "Your knees are weak with hunger.",
    "Hunger drops you where you stand.",
)
DROPPED = "You set down {item}."
MAPPED = "The ink runs into a plan of this level."
SAVE_QUESTION = "Save the game and stop for now? "
COUNTING = "Repeat count: {count}"
NO_STAIRS = ("No stairs lead up from here.", "No stairs lead down from here.")
# The first has no template: it is the item's line in the pack.
PICKED_UP = ("", "{line} ({count} new)")

# Every other message stops a walk.
SMALL_TALK = (
    "A blue radiance hangs in the air here.",
    "Out of reach below you: {item}.",
    "Something crackles in the distance.",
    "Something thumps against a door.",
    "Somewhere a howl is cut short!",
    "The door gives way!",
    "The door won't budge.",
    "You find nothing.",
)


def is_question(template: str) -> bool:
    """A question leaves a space for the cursor."""
    return template.endswith(" ")
