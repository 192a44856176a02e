"""Items into and out of the pack, and the weight of them."""

from retro.games.mag.arithmetic import clamp, leading_number, quotient, wrap
from retro.games.mag.game import Game
from retro.games.mag.items.floor import lay_down
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import Category, Kind
from retro.games.mag.items.naming import capitalized, describe, describe_slot, pack_line
from retro.games.mag.items.outcome import Outcome
from retro.games.mag.items.pack import Slot
from retro.games.mag.screens.dungeon_map import redraw
from retro.games.mag.screens.keyboard import ESCAPE, RETURN, read_key_at_cursor
from retro.games.mag.screens.prompts import CANCELLED, agrees, ask, read_text
from retro.games.mag.screens.top_line import erase
from retro.games.mag.timers import Event
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import cell_at
from retro.games.mag.world.level import FloorItem
from retro.games.mag.world.terrain import Tile

STAIRS_OPENED_BY_SAPPHIRE = cell_at(18, 4)
STILL_IN_USE = "You must stop using it first!"


def stow(game: Game, item: Item, *, announce: bool = False) -> Slot:
    """Put a copy of `item` in the pack, which must have a free slot."""
    if item.kind is Kind.SAPPHIRE and game.on_sapphire_level:
        game.level.add_stairs(STAIRS_OPENED_BY_SAPPHIRE, Tile.DOWN_STAIRS)
    game.score_stale = True
    slot, stacked = game.pack.add(item)
    if announce and stacked:
        line = pack_line(game, slot)
        game.say("{line} ({count} new)", topic=Topic.PICKED_UP, line=line, count=item.quantity)
    elif announce:
        game.show(pack_line(game, slot), Topic.PICKED_UP)
    burden(game, item.weight())
    return slot


def burden(game: Game, grams: int) -> None:
    game.hero.load = wrap(game.hero.load + grams)


def lighten(game: Game, item: Item, quantity: int | None = None) -> None:
    burden(game, -item.weight(quantity))


def remove_slot(game: Game, slot: Slot) -> None:
    pack = game.pack
    pack.remove(slot)
    # The original looks at the slot after the shift, so it sees a flame only in the last one.
    if Mark.BURNING in pack[slot].marks and not any(Mark.BURNING in item.marks for item in pack):
        game.timers.cancel(Event.OIL_EXPLODES)


def discard(game: Game, slot: Slot) -> None:
    lighten(game, game.pack[slot])
    remove_slot(game, slot)


def use_up_one(game: Game, slot: Slot) -> None:
    item = game.pack[slot]
    lighten(game, item, 1)
    game.score_stale = True
    item.quantity -= 1
    if item.quantity < 1:
        remove_slot(game, slot)


def pick_up(game: Game) -> None:
    """Take what the hero is standing on."""
    for lying in [lying for lying in game.level.items if lying.cell == game.hero.cell]:
        name = describe(game, lying.item)
        if game.hero.levitating:
            game.say("Out of reach below you: {item}.", topic=Topic.OUT_OF_REACH, item=name)
        elif not _wants(game, name):
            continue
        elif Mark.CRUMBLING in lying.item.marks:
            game.say("Your touch turns {thing} to dust!", thing=name, item=capitalized(name))
            game.level.remove_item(lying)
        else:
            _take(game, lying, name)


def _wants(game: Game, name: str) -> bool:
    if game.options.auto_pickup:
        return True
    redraw(game)
    ask(game, "Take {item} (y/n)? ", item=name)
    return agrees(game)


def _take(game: Game, lying: FloorItem, name: str) -> None:
    item = lying.item
    grams, spare = item.weight(1), game.hero.capacity - game.hero.load
    if game.pack.full:
        portion = 0
    elif grams == 0 or wrap(grams * item.quantity) <= spare:  # the Sapphire weighs nothing
        portion = item.quantity
    else:
        portion = clamp(quotient(spare, grams), 0, item.quantity)

    if portion == 0:
        game.say("Too much to carry: {item}.", item=name)
    elif portion == item.quantity:
        stow(game, item, announce=True)
        game.level.remove_item(lying)
    else:
        game.say("You manage just {count} of the {item}.", count=portion, item=name)
        item.quantity -= portion
        stow(game, item.copy(portion))


def drop(game: Game, slot: Slot) -> Outcome | None:
    item = game.pack[slot]
    if Mark.IN_USE in item.marks:
        game.refuse(STILL_IN_USE)
        return Outcome.CANCELLED
    count = _ask_how_many(game, slot) if item.quantity > 1 else 1
    if count is None:
        erase(game)
        return Outcome.CANCELLED
    if count < 1:
        game.say("Nothing dropped, then.")
    elif count > max(item.quantity, 1):
        game.refuse("That is more than you have!")
    else:
        _put_down(game, slot, count)
    return None


def _ask_how_many(game: Game, slot: Slot) -> int | None:
    """Return alone means all. Up to nine take a single key."""
    quantity = game.pack[slot].quantity
    ask(game, "Drop how many ({item})? ", item=describe_slot(game, slot))
    if quantity > 9:
        answer = read_text(game)
        return None if answer == CANCELLED else leading_number(answer) if answer else quantity
    key = read_key_at_cursor(game)
    return None if key == ESCAPE else quantity if key == RETURN else key - ord("0")


def _put_down(game: Game, slot: Slot, count: int) -> None:
    item = game.pack[slot]
    dropped = item.copy(count)
    lighten(game, dropped)
    if count < item.quantity:
        item.quantity -= count
    else:
        remove_slot(game, slot)
    game.score_stale = True

    empty_wand = dropped.category is Category.WAND and not dropped.enchantment
    if dropped.kind is Kind.SCROLL_OF_HOLD_MONSTER or (empty_wand and game.roll(2)):
        dropped.marks |= Mark.CRUMBLING
    dropped.marks &= ~Mark.BURNING
    lay_down(game, game.hero.cell, dropped)
    game.say("You set down {item}.", topic=Topic.DROPPED, item=describe(game, dropped))
