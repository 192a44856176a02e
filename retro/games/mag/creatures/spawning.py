"""Bringing monsters into being."""

from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.species import FORMS, SPECIES
from retro.games.mag.creatures.traits import Breath, Trait
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import AGGRAVATING_RING, KINDS, Category, Kind
from retro.games.mag.items.making import coin_count, random_item
from retro.games.mag.world.geometry import Cell
from retro.games.mag.world.places import FLOOR_OR_POOL, cell_in, cell_where, cell_with
from retro.games.mag.world.terrain import Has

MOST_MONSTERS = 100
LAST_RESORT = FORMS["yeti"]  # the original meant the Imperial Dragon


def populate(game: Game) -> None:
    level = game.level
    for _ in range(game.roll(3) + 4):
        if game.on_sapphire_level:
            spawn(game, cell_in(game, level.rooms[0]))
            continue
        form = _pick_form(game)
        if SPECIES[form].comes_in_packs and game.one_in(25):
            _spawn_pack(game, form)
        elif cell := cell_where(game, lambda at: not level.flags[at] & Has.MONSTER, FLOOR_OR_POOL):
            spawn(game, cell, form)


def _spawn_pack(game: Game, form: int) -> None:
    level = game.level
    room = level.room_at(cell_with(game, FLOOR_OR_POOL)) or level.rooms[0]
    asleep = game.roll(2) == 1
    tried = 0
    while tried < game.roll(5) + 5:  # drawn anew each time round
        tried += 1
        while level.flags[cell := cell_in(game, room)] & Has.MONSTER and game.roll(500):
            pass
        if not level.flags[cell] & Has.MONSTER:
            spawn(game, cell, form)
            level.monsters[-1].asleep = asleep


def _pick_form(game: Game) -> int:
    """A species for this depth; those new at it are twice as likely."""
    if len(game.extinct) > len(SPECIES) // 2:
        return LAST_RESORT
    for _ in range(499):
        form = game.roll(len(SPECIES))
        species = SPECIES[form]
        if species.letter in game.extinct or species.depth > game.depth:
            continue
        if species.depth != game.depth and game.roll(2):
            continue
        if game.depth <= 20 or species.depth >= 9:
            return form
    return LAST_RESORT


def roll_hp(game: Game, form: int) -> int:
    dice = SPECIES[form].hit_dice
    return game.dice(dice, 7) + dice


def spawn(game: Game, cell: Cell, form: int | None = None) -> None:
    """Add a monster of that form, or of one that suits the depth."""
    level = game.level
    by_chance = form is None
    if form is None:
        form = _pick_form(game)
    hp = roll_hp(game, form)
    monster = Monster(form, cell, level.room_numbers[cell], hp, hp)
    has = monster.has
    monster.invisible = has(Trait.INVISIBLE) or (has(Trait.SOMETIMES_INVISIBLE) and game.one_in(4))
    dozing = game.roll(2) and by_chance and not game.rings_of(AGGRAVATING_RING)
    monster.asleep = bool(dozing) or has(Trait.DORMANT)
    monster.angry = game.rings_of(AGGRAVATING_RING) > 0
    monster.shifts_shape = has(Trait.SHAPESHIFTER)
    monster.breathes_or_hurls = monster.species.breath is not Breath.NONE
    _outfit(game, monster)

    if len(level.monsters) < MOST_MONSTERS:
        level.monsters.append(monster)
        level.flags[cell] |= Has.MONSTER
    else:
        game.say("This level is bursting with monsters!")


def _outfit(game: Game, monster: Monster) -> None:
    has, roll = monster.has, game.roll
    if monster.species.uses_bows and game.one_in(5):
        monster.take(Item(Kind.LONG_BOW, marks=Mark.CRUMBLING))
        monster.take(Item(Kind.ARROW, 5 + roll(10), marks=Mark.CRUMBLING))
        monster.shoots = True
    if (has(Trait.COINS) and game.one_in(5)) or (has(Trait.HOARD) and roll(5) < 4):
        count = coin_count(game)
        monster.take(Item(KINDS[Category.COINS][roll(3) + game.one_in(3)], count))
    if has(Trait.FOOD) and game.one_in(8):
        count = 1 + game.one_in(4)
        monster.take(Item(KINDS[Category.FOOD][roll(6)], count))  # any but the mushroom
    if (has(Trait.ITEM) and game.one_in(5)) or has(Trait.TREASURE):
        monster.take(random_item(game))
    if has(Trait.MISSILE_WAND) and game.one_in(15) and game.depth > 1:
        monster.take(Item(Kind.WAND_OF_MAGIC_MISSILE, enchantment=1 + roll(7)))
        monster.zaps = True
    if monster.species.hurls_boulders and roll(2):
        monster.take(Item(Kind.BOULDER, 1 + roll(2)))
        monster.breathes_or_hurls = True
