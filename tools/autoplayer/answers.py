"""Answering the questions that the game asks unbidden."""

from collections.abc import Sequence

from autoplayer.moves import Move, label
from autoplayer.names import name_from
from autoplayer.supplies import is_wanted
from retro.observation.base import Awaiting
from retro.observation.mag import MagObservation, PackItem

TO_WIPE_OUT = "RSULGIC"  # reapers first, then sulfuric clouds
TO_IDENTIFY = ("ring", "potion", "wand", "scroll", "weapon")


def answer(seen: MagObservation, heard: Sequence[str]) -> Move:
    """`heard` are the messages since his last command."""
    question = seen.question
    if seen.awaiting in (Awaiting.MORE, Awaiting.PAGE):
        return ("space",)
    if seen.awaiting is Awaiting.ITEM:
        offered = [item for item in seen.pack if item.letter in dict(seen.choices)]
        return (min(offered, key=lambda item: _rank_for(question, item)).letter,)
    if seen.awaiting is Awaiting.TEXT:
        return *name_from(heard), "enter"
    if "Take " in question:
        return ("y" if _wants_offer(seen) else "n",)
    if "wipe out" in question:
        return (TO_WIPE_OUT[sum("extinct already" in message for message in heard)],)
    return ("esc",)


def _rank_for(question: str, item: PackItem) -> int:
    """The lowest is the best for a scroll to work on."""
    if "identify" not in question:
        return item.place not in ("body", "right hand")
    unknown = label(item) is None or (item.category == "weapon" and item.enchantment is None)
    useful = unknown and item.category in TO_IDENTIFY
    return TO_IDENTIFY.index(item.category) if useful else len(TO_IDENTIFY)


def _wants_offer(seen: MagObservation) -> bool:
    near = (item for pile in seen.items if pile.distance <= 1 for item in pile.items)
    offered = (item for item in near if item.name[:40] in seen.question)
    return next((is_wanted(seen, item) for item in offered), True)
