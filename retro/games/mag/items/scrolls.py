"""The 21 scrolls."""

from collections.abc import Callable

from retro.games.mag.creatures import conditions
from retro.games.mag.creatures.events import run_due_events
from retro.games.mag.creatures.experience import add_experience
from retro.games.mag.creatures.genocide import wipe_out_species
from retro.games.mag.creatures.spawning import spawn
from retro.games.mag.creatures.wounds import rouse_all
from retro.games.mag.game import Game
from retro.games.mag.items import enchanting, figures
from retro.games.mag.items.carrying import use_up_one
from retro.games.mag.items.kinds import Category, Kind
from retro.games.mag.items.knowledge import learn_from_use
from retro.games.mag.items.outcome import NO_EFFECT, Effect
from retro.games.mag.items.pack import Place, Slot
from retro.games.mag.registry import Registry
from retro.games.mag.screens.dungeon_map import draw_cell, redraw
from retro.games.mag.timers import Event
from retro.games.mag.topics import Topic
from retro.games.mag.world.detection import NOTHING_HERE, detect_items, map_level
from retro.games.mag.world.geometry import within
from retro.games.mag.world.lighting import light_by_magic
from retro.games.mag.world.places import cell_beside_hero
from retro.games.mag.world.teleport import teleport_hero
from retro.games.mag.world.terrain import Has, Tile
from retro.games.mag.world.travel import descend

scroll = Registry[Kind, Callable[[Game], Effect | None]]()

NEGATED = (
    Event.END_CONFUSING_TOUCH,
    Event.END_CONFUSION,
    Event.SEE_AGAIN,
    Event.END_HASTE,
    Event.END_INVISIBILITY,
    Event.END_HEROISM,
    Event.END_POLYMORPH,
    Event.LAND,
)


def read(game: Game, slot: Slot) -> None:
    effect = scroll[game.pack[slot].kind](game)
    add_experience(game, 10)
    learn_from_use(game, slot, inconclusive=effect is Effect.INCONCLUSIVE)
    if game.roll(figures.SCROLL_KEPT_ODDS):
        use_up_one(game, slot)
        game.say("The parchment flakes away.")


@scroll(Kind.SCROLL_OF_AGGRAVATE_MONSTER)
def aggravate_monster(game: Game) -> None:
    game.say("A dreadful screech rings through the halls.")
    rouse_all(game)


@scroll(Kind.SCROLL_OF_NEGATION)
def negation(game: Game) -> None:
    game.say("There is not a word written on it.")
    for event in NEGATED:
        game.hasten(event)
    run_due_events(game)


@scroll(Kind.SCROLL_OF_CONFUSE_MONSTER)
def confuse_monster(game: Game) -> None:
    game.say("A pearly shimmer settles on your fingers.")
    game.hero.confusing_touch = True
    game.schedule(
        Event.END_CONFUSING_TOUCH, game.pick(figures.TURNS[Kind.SCROLL_OF_CONFUSE_MONSTER])
    )


@scroll(Kind.SCROLL_OF_CREATE_MONSTER)
def create_monster(game: Game) -> None:
    if game.hero.in_labyrinth:
        game.say(NO_EFFECT)
        return
    game.say("There is a rush of air...")
    spawn(game, cell_beside_hero(game))
    redraw(game)


@scroll(Kind.SCROLL_OF_TREASURE_FINDING)
def treasure_finding(game: Game) -> Effect:
    found = detect_items(game, lambda item: item.category in (Category.COINS, Category.GEM))
    game.say("Riches glitter in your mind's eye!" if found else NOTHING_HERE)
    return Effect.EVIDENT if found else Effect.INCONCLUSIVE


@scroll(Kind.SCROLL_OF_ENCHANT_ARMOR)
def enchant_armor(game: Game) -> None:
    game.say("These words will enchant armor!")
    enchanting.ENCHANT_ARMOR(game)


@scroll(Kind.SCROLL_OF_ENCHANT_WEAPON)
def enchant_weapon(game: Game) -> None:
    game.say("These words will enchant a weapon!")
    enchanting.ENCHANT_WEAPON(game)


@scroll(Kind.SCROLL_OF_GENOCIDE)
def genocide(game: Game) -> None:
    game.say("The doom of a whole species is in your hands!")
    wipe_out_species(game)


@scroll(Kind.SCROLL_OF_HOLD_MONSTER)
def hold_monster(game: Game) -> None:
    game.say("Far away, somebody laughs like a madman.")


@scroll(Kind.SCROLL_OF_IDENTIFY)
def identify(game: Game) -> None:
    game.lore.learn(Kind.SCROLL_OF_IDENTIFY)
    game.say("These words will identify an item!")
    enchanting.IDENTIFY(game)


@scroll(Kind.SCROLL_OF_CONTINUAL_LIGHT)
def continual_light(game: Game) -> None:
    odds = figures.ODDS[Kind.SCROLL_OF_CONTINUAL_LIGHT]
    if game.hero_room:
        light_by_magic(game)
        for monster in game.level.monsters:
            if monster.room == game.hero.room and game.one_in(odds):
                monster.confused = True
    else:
        game.say("The passage blazes, then goes dark again.")
    if game.one_in(odds):
        game.say("The glare takes your sight!")
        conditions.blind(game, game.pick(figures.TURNS[Kind.SCROLL_OF_CONTINUAL_LIGHT]))


@scroll(Kind.SCROLL_OF_MAGIC_MAPPING)
def magic_mapping(game: Game) -> None:
    game.say("The ink runs into a plan of this level.", topic=Topic.MAPPED)
    map_level(game)


@scroll(Kind.SCROLL_OF_REMOVE_CURSE)
def remove_curse(game: Game) -> None:
    game.say("A kindly presence brushes past you.")
    for place, slot in game.pack.equipped.items():
        if place is not Place.SECONDARY:
            game.pack[slot].lift_curse()


@scroll(Kind.SCROLL_OF_RESTORE_CHARGES)
def restore_charges(game: Game) -> None:
    game.say("These words will recharge a wand, staff or rod!")
    enchanting.RECHARGE(game)


@scroll(Kind.SCROLL_OF_SCARE_MONSTER)
def scare_monster(game: Game) -> None:
    game.say("For one heartbeat the whole dungeon holds its breath.")
    for monster in game.level.monsters:
        if within(monster.cell, game.hero.cell, figures.SCARE_RADIUS):
            monster.scared = True


@scroll(Kind.SCROLL_OF_SLEEP)
def sleep(game: Game) -> None:
    game.say("Your eyelids grow heavy...")
    if game.roll(20) < game.hero.rank:
        game.say("You pinch yourself, and it passes.")
    else:
        game.say("You doze off.")
        conditions.sleep(game, game.pick(figures.TURNS[Kind.SCROLL_OF_SLEEP]))


scroll[Kind.SCROLL_OF_TELEPORTATION] = teleport_hero


@scroll(Kind.SCROLL_OF_OBJECT_ATTRACTION)
def object_attraction(game: Game) -> None:
    level = game.level
    game.say("Unseen threads tug at you from every side!")
    for lying in level.items[: game.pick(figures.ATTRACTED_ITEMS)]:
        origin, lying.cell = lying.cell, cell_beside_hero(game)
        level.flags[lying.cell] |= Has.ITEM
        level.note_if_bare(origin)
        draw_cell(game, origin)
        draw_cell(game, lying.cell)


@scroll(Kind.SCROLL_OF_DETECT_FOOD)
def detect_food(game: Game) -> Effect:
    found = detect_items(game, lambda item: item.category is Category.FOOD)
    game.say("You catch the scent of supper!" if found else "You sneeze.")
    return Effect.EVIDENT if found else Effect.INCONCLUSIVE


@scroll(Kind.SCROLL_OF_GALVANIZATION)
def galvanization(game: Game) -> None:
    game.say("For an instant you glimpse a red-headed stranger.")
    game.say("These words will galvanize armor!")
    enchanting.GALVANIZE(game)


@scroll(Kind.SCROLL_OF_THE_LABYRINTH)
def labyrinth(game: Game) -> None:
    """Read inside the labyrinth, it razes the walls."""
    level = game.level
    if not game.hero.in_labyrinth:
        game.say("The ground heaves, and marble walls shoot up on all sides!")
        game.hero.in_labyrinth = True
        descend(game)
        return
    game.say("A burst of white light leaves you blind!")
    conditions.blind(game, 2 + game.roll(2))
    maze = level.rooms[0]
    for cell in maze.cells(margin=-1):
        if level.tiles[cell] == Tile.MARBLE:
            level.open_up(cell, Tile.FLOOR)
        level.flags[cell] &= ~Has.SEEN
    maze.lit = maze.magic_light = True
