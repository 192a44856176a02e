"""Walking up to a torch or a lock, and using the right item on it."""

from retro.assist.mag.actions.steps import Consent, Offer, Trip, travel, use_item
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.pack import Pack, Slot
from retro.games.mag.world.geometry import STEP, STRAIGHT, Cell, within
from retro.games.mag.world.terrain import Tile
from retro.views.data import Remark


def slot_of(pack: Pack, *kinds: Kind) -> Slot | None:
    """That of an item of the first of `kinds` that the hero has."""
    slots = (slot for kind in kinds for slot, item in enumerate(pack) if item.kind is kind)
    return next(slots, None)


def fitting_key(survey: Survey, door: Cell) -> Slot | None:
    """The key for a lock that has been met. A blind hero cannot tell his keys apart."""
    chart, game = survey.chart, survey.game
    if door not in chart.locked or game.hero.blind:
        return None
    own = [Kind(chart.locks[door])] if door in chart.locks else []
    return slot_of(game.pack, *own, Kind.SKELETON_KEY)


def lock_offer(survey: Survey, door: Cell, way: str) -> Remark | None:
    if (slot := fitting_key(survey, door)) is None:
        return None
    pack = survey.game.pack
    text = f"Your {pack[slot].true_name} key ({pack.letter(slot)}) fits. {way} unlocks the door."
    return Offer(text, Consent.UNLOCK)


def unlock(survey: Survey, door: Cell, consent: Consent = Consent.NONE) -> Trip:
    beside = {door + STEP[direction] for direction in STRAIGHT}
    if remark := (yield from travel(survey, beside.__contains__, consent)):
        return remark
    if (slot := fitting_key(survey, door)) is None:
        return Remark("You have no key that fits.")
    return (yield from use_item(survey, "ctrl+k", survey.game.pack.letter(slot), door))


def light_torch(survey: Survey, torch: Cell, consent: Consent = Consent.NONE) -> Trip:
    pack = survey.game.pack
    if pack.has(Kind.TINDERBOX) and (remark := (yield from _go_to_torch(survey, torch, consent))):
        return remark
    if (slot := slot_of(pack, Kind.TINDERBOX)) is None:
        return Remark("You have no tinderbox to light it with.")
    return (yield from use_item(survey, "I", pack.letter(slot)))


def put_out_torch(survey: Survey, torch: Cell, consent: Consent = Consent.NONE) -> Trip:
    if remark := (yield from _go_to_torch(survey, torch, consent)):
        return remark
    yield "E"
    return None


def _go_to_torch(survey: Survey, torch: Cell, consent: Consent) -> Trip:
    """It cannot be reached from a corridor behind its wall."""
    tiles = survey.chart.tiles
    return travel(survey, lambda at: within(at, torch, 1) and tiles[at] != Tile.CORRIDOR, consent)
