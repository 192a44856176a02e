"""What happens when a timer runs out. An event gives the turns until it recurs, if it does."""

from collections.abc import Callable

from retro.games.mag.arithmetic import quotient
from retro.games.mag.creatures import conditions
from retro.games.mag.creatures.experience import add_experience, experience_for
from retro.games.mag.creatures.health import change_hp, hurt
from retro.games.mag.creatures.hero import FACE, HOLLOW_FACE
from retro.games.mag.creatures.spawning import spawn
from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.carrying import discard, pick_up
from retro.games.mag.items.explosions import explode
from retro.games.mag.items.figures import HEROIC_HP, HEROIC_RANKS
from retro.games.mag.items.item import Mark
from retro.games.mag.items.kinds import Kind
from retro.games.mag.registry import Registry
from retro.games.mag.screens.dungeon_map import halt, redraw
from retro.games.mag.screens.keyboard import DIRECTION_KEYS, HOME, PAGE_DOWN
from retro.games.mag.timers import Event
from retro.games.mag.topics import Topic
from retro.games.mag.world.detection import search_around
from retro.games.mag.world.lighting import light_around_hero, reveal_hero_room
from retro.games.mag.world.places import cell_where
from retro.games.mag.world.sight import in_sight
from retro.games.mag.world.teleport import teleport_hero

event = Registry[Event, Callable[[Game], int | None]]()

FAINT_TURNS = range(2, 7)


def run_due_events(game: Game) -> None:
    """Some effects call this from within an event, so it goes by slot, not by event."""
    timers = game.timers
    ring = Kind.RING_OF_SUSTENANCE
    if game.one_in(figures.ODDS[ring]) and game.rings_of(ring):
        timers.hunger_due += 1
    slot = 0
    while slot < timers.count:
        pending = timers.events[slot]
        if timers.due[slot] > game.turn:
            slot += 1
        elif again := event[pending](game):
            timers.due[slot] = game.turn + again
            slot += 1
        else:
            timers.retire(slot, pending)


def turn_invisible(game: Game, turns: int) -> None:
    """Any borrowed shape goes first, since there is no symbol for an invisible one."""
    game.hasten(Event.END_POLYMORPH)
    run_due_events(game)
    game.say("Your hands fade from view, then the rest of you!")
    game.hero.invisible = True
    game.hero.symbol = HOLLOW_FACE
    game.schedule(Event.END_INVISIBILITY, turns)


@event(Event.HEAL)
def heal_naturally(game: Game) -> int:
    hero = game.hero
    change_hp(game, 1)
    if hero.rank > 3:
        change_hp(game, game.roll(2))
    if hero.rank > 6:
        change_hp(game, game.roll(hero.rank // 3))
    if game.rings_of(Kind.RING_OF_REGENERATION):
        if game.timers.hunger_due > game.turn + 210:
            game.timers.hunger_due -= 1
        return 1
    if hero.rank < 11:
        return 16 - quotient(hero.rank, 2) * (2 + game.roll(2))
    return 11 - hero.rank // 4 * 2


@event(Event.HUNGER)
def grow_hungry(game: Game) -> None:
    hero = game.hero
    if hero.fainting:
        game.say("Hunger drops you where you stand.", topic=Topic.HUNGER)
        conditions.sleep(game, game.pick(FAINT_TURNS))
        game.timers.hunger_due += game.roll(10) + game.roll(10) + 1
        return
    if hero.hungry:
        game.say("Your knees are weak with hunger.", topic=Topic.HUNGER)
        hero.fainting = True
    else:
        game.say("Your stomach growls.", topic=Topic.HUNGER)
        hero.hungry = True
    game.timers.hunger_due += 100


@event(Event.WANDERER)
def admit_wanderer(game: Game) -> int:
    if not game.hero.in_labyrinth:
        rooms = game.level.room_numbers
        if cell := cell_where(game, lambda cell: rooms[cell] != game.hero.room):
            spawn(game, cell)
    return 75 + game.roll(100)


@event(Event.WAKE)
def wake(game: Game) -> None:
    game.say("You come to.")
    game.hero.asleep = False


@event(Event.UNFREEZE)
def unfreeze(game: Game) -> None:
    game.say("Your limbs obey you once more.")
    game.hero.asleep = False


@event(Event.STRUGGLE)
def struggle(game: Game) -> int | None:
    """Only the keys that move count as struggling."""
    if game.hero.strangled:
        hurt(game, 1, "strangle weed trap")
    if not game.struggles_left:
        game.struggles_left = conditions.struggles_needed(game)
    key = game.command.key
    if key in DIRECTION_KEYS or HOME - 1 <= key <= PAGE_DOWN or key % 256 == 0:
        game.struggles_left -= 1
    if game.struggles_left:
        return 1
    game.say("You tear yourself free!")
    game.hero.stuck = game.hero.strangled = False
    return None


@event(Event.SEE_AGAIN)
def see_again(game: Game) -> None:
    game.say("Your sight returns!")
    game.hero.blind = False
    light_around_hero(game)
    reveal_hero_room(game)
    halt(game)


@event(Event.END_CONFUSION)
def end_confusion(game: Game) -> None:
    game.say("Your head clears.")
    game.hero.confused = False
    halt(game)


@event(Event.END_CONFUSING_TOUCH)
def end_confusing_touch(game: Game) -> None:
    game.say("The shimmer leaves your fingers.")
    game.hero.confusing_touch = False
    halt(game)


@event(Event.END_HASTE)
def end_haste(game: Game) -> None:
    game.say("The world catches up with you.")
    game.hero.hasted = False


@event(Event.END_INVISIBILITY)
def end_invisibility(game: Game) -> None:
    game.say("You fade back into view.")
    game.hero.invisible = False
    game.hero.symbol = FACE
    halt(game)


@event(Event.END_SEE_INVISIBLE)
def end_see_invisible(game: Game) -> None:
    if not game.rings_of(Kind.RING_OF_SEE_INVISIBLE):
        game.hero.sees_invisible = False


@event(Event.END_HEROISM)
def end_heroism(game: Game) -> None:
    hero = game.hero
    game.say("Your borrowed valor drains away.")
    hero.hp = max(hero.hp - HEROIC_HP, 1)
    hero.max_hp -= HEROIC_HP
    hero.rank -= HEROIC_RANKS
    lent = experience_for(hero.rank_before_heroism + HEROIC_RANKS) - hero.experience_before_heroism
    add_experience(game, -lent)
    game.status_stale = True


@event(Event.END_POLYMORPH)
def end_polymorph(game: Game) -> None:
    game.say("You are back in your own skin.")
    game.hero.symbol = HOLLOW_FACE if game.hero.invisible else FACE
    halt(game)


@event(Event.LAND)
def land(game: Game) -> None:
    if game.roll(2):
        game.say("You drift down onto your feet.")
    else:
        game.say("You drop like a sack of turnips!")
        hurt(game, game.roll(4) + 1)
    game.hero.levitating = False
    pick_up(game)


@event(Event.REGAIN_STRENGTH)
def regain_strength(game: Game) -> int | None:
    hero = game.hero
    if hero.strength < hero.max_strength:
        hero.strength += 1
        game.status_stale = True
    return game.roll(500) + 500 if hero.strength < hero.max_strength else None


@event(Event.HALLUCINATE)
def hallucinate(game: Game) -> int | None:
    if not game.command.count:
        _mark_dirty_items_in_sight(game)
    if game.roll(figures.ODDS[Kind.POTION_OF_DELUSION]):
        return 1
    game.hero.deluded = False
    _mark_dirty_items_in_sight(game)
    if not game.hero.blind:
        game.say("The colors settle back where they belong.")
    return None


def _mark_dirty_items_in_sight(game: Game) -> None:
    for lying in game.level.items:
        if in_sight(game, lying.cell):
            game.display.mark_dirty_cell(lying.cell)


@event(Event.RING_SEARCH)
def search_by_ring(game: Game) -> int:
    search_around(game, surely=True)
    return figures.SEARCH_INTERVAL


@event(Event.RING_TELEPORT)
def teleport_by_ring(game: Game) -> int:
    teleport_hero(game)
    return game.roll(40) + game.roll(40) + 5


@event(Event.OIL_EXPLODES)
def explode_in_pack(game: Game) -> None:
    burning = [
        slot
        for slot, item in enumerate(game.pack)
        if item.kind is Kind.OIL_FLASK and Mark.BURNING in item.marks
    ]
    for gone, slot in enumerate(burning):
        discard(game, slot - gone)
    if burning:
        halt(game)
        game.refuse("The lit oil that you carry blows up!")
        redraw(game)
        explode(game, game.hero.cell, "exploding oil flask")
