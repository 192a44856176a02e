import itertools
import random

import numpy as np
import pytest

import retro
from retro.assist.mag.tiles import sprite_names, tile_map
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.items.disguises import DISGUISES
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import KINDS, SYMBOLS, Category, Kind
from retro.games.mag.world.geometry import COLUMNS
from retro.games.mag.world.level import Lock, Trap, TrapKind
from retro.games.mag.world.terrain import Has, Tile
from retro.originals.sources import DAWNLIKE
from retro.tilesets.loading import builtin_tiles, load_tiles
from tests.assist.mag import scout
from tests.assist.mag.rig import Rig, at

ROOMS = """
L--------     D-------
|.......|     |......|
|.@.....+#####+......|
|....^..S     |......|
|.>.....|     |......|
---------     --------
"""


@pytest.fixture
def rig():
    return Rig(ROOMS)


def names(rig, cell):
    return rig.session.tile_map().names_at(*divmod(cell, COLUMNS))


def is_dim(rig, cell):
    tiles = rig.session.tile_map()
    return tiles.dim[cell // COLUMNS - tiles.top, cell % COLUMNS]


def picture(rig):
    return rig.session.frame((1366, 768), tiles="builtin", zoom=0)


def every_name(game):
    """Worked out from the game's tables."""
    found = {*sprite_names.FACES.values(), *sprite_names.TERRAIN_SPRITES.values()}
    found |= {sprite_names.sprite_for(game, 0, ord(s.letter), s.color) for s in SPECIES}
    found |= {sprite_names.sprite_for(game, 0, ord(code), 0) for code in SYMBOLS + "D"}
    found |= {sprite_names.trap_sprite(kind) for kind in TrapKind}
    for kind, marks in itertools.product(Kind, (Mark.NONE, Mark.BURNING)):
        item = Item(kind, marks=marks)
        for disguise in DISGUISES.get(item.category, [""]):
            game.lore.disguises = {kind: disguise}
            found.add(sprite_names.item_sprite(game, item))
    states = ("", "/open", "/locked", *(f"/{lock.name.lower()}" for lock in Lock))
    found |= {f"door/{way}{state}" for way in ("horizontal", "vertical") for state in states}
    found |= {f"torch/{side}{state}" for side in sprite_names.SIDES for state in ("", "/unlit")}
    bolts = {*tile_map.BOLTS.values(), "ray"}
    found |= {f"bolt/{bolt}/{slope}" for bolt in bolts for slope in tile_map.SLOPES}
    return found | {"marble/top", "missile", "blast", "blast/edge"}


def test_our_set_has_a_sprite_for_every_thing_and_no_two_things_look_alike(rig):
    sprites, wanted = builtin_tiles().sprites, every_name(rig.game)
    assert {name for name in sprites if not name.startswith("mark/")} == wanted
    assert sum(name.startswith("monster/") for name in wanted) == 55 + 1  # and any dragon
    things = [name for name in sprites if not name.startswith("torch/")]
    assert len({sprites[name].tobytes() for name in things}) == len(things)


def test_dawnlike_has_a_sprite_for_every_thing_and_two_frames_for_creatures(rig, shared):
    folder = shared / "published" / DAWNLIKE.repository / DAWNLIKE.commit
    sprites = load_tiles(folder / "thirteen" / "Dawnlike.atlas").sprites
    assert set(sprites) == every_name(rig.game)
    first, second = sprites["monster/jackal"]
    assert not np.array_equal(first, second)


def test_terrain_lies_under_things_and_walls_join(rig):
    rig.lay(at(4, 2), Kind.MACE)
    rig.summon(at(1, 6), "s")
    assert names(rig, at(2, 2)) == ("floor", "hero")
    assert names(rig, at(4, 2)) == ("floor", "stairs/down", "weapon/mace")
    assert names(rig, at(1, 6)) == ("floor", "monster/shrieker")
    assert names(rig, at(3, 5)) == ("floor", "trap/sleeping gas")
    assert names(rig, at(0, 0)) == ("wall/northwest",)
    assert names(rig, at(2, 8)) == ("door/vertical",)
    assert names(rig, at(3, 8)) == ("wall/vertical",)  # a secret door


@pytest.mark.parametrize("with_chart", [True, False])
def test_the_hero_stands_in_the_door_and_the_corridor(rig, with_chart):
    def under_hero():
        tiles = tile_map.tile_map(rig.game, rig.survey.chart if with_chart else None)
        return tiles.names_at(*tiles.focus)

    rig.press(*"llllll")
    assert under_hero() == ("door/vertical/open", "hero")
    rig.press(*"ll")
    assert under_hero() == ("corridor", "hero")


def test_what_is_out_of_sight_is_dim_and_an_item_there_is_only_its_sort(rig):
    rig.lay(at(1, 6), Kind.MACE)
    assert not is_dim(rig, at(0, 0))
    rig.press(*"l" * 16)
    assert is_dim(rig, at(0, 0)) and not is_dim(rig, at(2, 17))
    assert (names(rig, at(1, 6)), is_dim(rig, at(1, 6))) == (("floor", "weapon"), True)
    assert (names(rig, at(2, 15)), is_dim(rig, at(2, 15))) == (("floor",), True)


def test_a_torch_burns_only_in_a_lit_room(rig):
    rig.game.level.tiles[at(0, 3)] = rig.game.level.tiles[at(0, 15)] = Tile.TORCHES[0]
    rig.press(*"l" * 13, "k")
    rig.refresh()
    assert names(rig, at(0, 3)) == ("torch/north",)
    assert names(rig, at(0, 15)) == ("torch/north/unlit",)


def test_changing_all_that_is_unseen_or_unidentified_changes_no_pixel(rig):
    game, level = rig.game, rig.game.level
    for column, category in enumerate(DISGUISES, 3):
        rig.lay(at(1, column), KINDS[category][0])
        rig.give(KINDS[category][1])
    rig.lay(at(1, 17), Kind.MACE)
    rig.lay(at(3, 18), Kind.DAGGER)
    level.top_item(at(3, 18)).detected = True
    far, detected, invisible = (rig.summon(cell) for cell in (at(2, 18), at(4, 16), at(4, 6)))
    detected.detected = invisible.invisible = True
    rig.session.set_comfort("panels", True)
    rig.refresh()
    before, state = picture(rig), rig.session.rng_state
    assert rig.session.rng_state == state

    # Each unknown kind trades its appearance with another, and every item goes with its looks.
    items = [*game.pack, *(lying.item for lying in level.items)]
    for category in DISGUISES:
        first, second = KINDS[category][:2], KINDS[category][2:4]
        trade = dict(zip([*first, *second], [*second, *first], strict=True))
        game.lore.disguises |= {new: game.lore.disguises[old] for old, new in trade.items()}
        for item in items:
            item.kind = trade.get(item.kind, item.kind)
    for item in items:
        if Mark.IDENTIFIED not in item.marks:
            item.enchantment, item.marks = -3, item.marks | Mark.CURSED
    level.top_item(at(1, 17)).item.kind = Kind.SAPPHIRE
    level.top_item(at(3, 18)).item.kind = Kind.LONG_BOW
    far.form = invisible.form = 0
    far.hp = detected.hp = 1
    level.add_stairs(detected.cell, Tile.DOWN_STAIRS)
    level.traps.append(Trap(at(2, 4), TrapKind.BEAR))
    level.flags[at(2, 4)] |= Has.TRAP
    level.rooms[1].lit = True
    level.open_up(at(3, 11), Tile.POOL)
    level.flags[at(3, 8)] &= ~Has.DOOR
    for door in level.doors:
        door.lock, door.stuck = Lock.GOLDEN, 5
    rig.refresh()
    assert np.array_equal(picture(rig), before)

    level.top_item(at(1, 3)).item.kind = KINDS[Category.POTION][9]  # another appearance does show
    assert not np.array_equal(picture(rig), before)


def test_under_delusion_tiles_follow_the_letters_and_draw_no_number(rig):
    rig.summon(at(1, 6))
    rig.lay(at(1, 4), Kind.MACE)
    rig.hero.deluded = True
    letters = {f"monster/{each.name.lower()}": each.letter for each in SPECIES}
    for _ in range(12):
        rig.refresh()
        state, codes = rig.session.rng_state, rig.session.codes.ravel()
        assert letters.get(names(rig, at(1, 6))[-1], "D") == chr(codes[at(1, 6)])
        assert (
            names(rig, at(1, 4))[-1] == Category(SYMBOLS.index(chr(codes[at(1, 4)]))).name.lower()
        )
        assert rig.session.rng_state == state


def test_a_blind_hero_has_only_the_sort_of_what_he_cannot_tell_by_touch(rig):
    rig.hero.blind = True
    sprites = [sprite_names.item_sprite(rig.game, Item(k)) for k in (Kind.GOLDEN_KEY, Kind.MACE)]
    assert sprites == ["key", "weapon/mace"]


def test_a_list_over_the_map_stays_text_and_a_page_has_no_map(rig):
    rig.press("d", "space")
    tiles = rig.session.tile_map()
    line = scout.row(rig.session, 1).rstrip()
    assert line.startswith("a) ") and tiles.text[0, : len(line)].all()
    assert not any(name.startswith("monster") for stack in tiles.stacks for name in stack)
    rig.press("escape", "f1")
    assert rig.session.tile_map() is None


@pytest.mark.parametrize(
    ("kind", "key", "way", "wanted"),
    [
        (Kind.STAFF_OF_FIRE, "z", "l", {"bolt/fire/horizontal"}),
        (Kind.WAND_OF_LIGHTNING, "z", "u", {"bolt/lightning/rising"}),  # a wand's symbol and colour
        (Kind.DART, "t", "l", {"missile"}),
    ],
)
def test_things_in_flight(rig, kind, key, way, wanted):
    rig.hero.hp = 999
    for typed in (key, rig.give(kind, enchantment=5), way):
        rig.session.feed(typed)
    seen = set()
    while not rig.session.idle:
        rig.session.tick()
        seen.update(*rig.session.tile_map().stacks)
    assert wanted <= seen and not any(name.startswith("wand") for name in seen)


@pytest.mark.parametrize("seed", range(4))
def test_random_play_names_only_sprites_that_exist_and_changes_no_game(seed):
    keys = random.Random(seed).choices([*"hjklyubnHJKLdtvi>", "space", "escape"], k=250)
    with scout.begin(seed, level=9) as shown, scout.begin(seed, level=9) as plain:
        seen = set()
        for key in keys:
            shown.press(key)
            plain.press(key)
            if tiles := shown.tile_map():
                seen.update(*tiles.stacks)
        assert "hero" in seen and seen <= builtin_tiles().sprites.keys()
        assert (shown.rng_state, shown.text()) == (plain.rng_state, plain.text())


def test_a_game_with_no_map_has_no_tiles():
    with retro.start("mindmaster", seed=1) as game:
        assert game.tile_map() is None
        assert np.array_equal(game.frame((320, 240), tiles="builtin"), game.frame((320, 240)))


@pytest.mark.parametrize(("awake", "zoom", "marked"), [(1, 64, 1), (0, 64, 0), (1, 0, 0)])
def test_an_awake_foe_that_the_window_cuts_off_is_named_at_the_edge(awake, zoom, marked):
    rig = Rig("L" + "-" * 40 + "\n|.@" + "." * 37 + "|\n" + "-" * 41)
    rig.summon(at(1, 38), "k").asleep = not awake
    assert [name for *_, name in rig.session.tile_map().foes] == ["kobold"] * awake
    picture = rig.session.frame((1280, 800), tiles="builtin", zoom=zoom)
    red = (picture[:, -200:] == (170, 0, 0)).all(axis=2)
    assert (red.sum() > 2200) == marked  # the bricks alone have 1,700


@pytest.mark.parametrize("size", [(840, 630), (1280, 800)])
@pytest.mark.parametrize("steps", range(3, 9))
def test_the_label_at_the_edge_hides_no_foe_that_is_on_screen(size, steps):
    def tile_of_near_foe(far_one_awake):
        rig = Rig("L" + "-" * 40 + "\n" + "|@" + "." * 38 + "|\n" + "-" * 41)
        rig.summon(at(1, 38), "k").asleep = not far_one_awake
        bare = rig.session.frame(size, tiles="builtin", zoom=64).copy()
        for row in (0, 1, 2):  # wherever the label would stand
            rig.summon(at(row, 1 + steps), "j")
        return (rig.session.frame(size, tiles="builtin", zoom=64) != bare).any(axis=2), rig

    foes, unlabelled = tile_of_near_foe(far_one_awake=False)
    _, labelled = tile_of_near_foe(far_one_awake=True)
    before, after = (
        rig.session.frame(size, tiles="builtin", zoom=64) for rig in (unlabelled, labelled)
    )
    assert (before != after).any() and (before[foes] == after[foes]).all()


def test_foes_are_listed_nearest_first_in_any_direction():
    rig = Rig("\n".join(["L------", "|@....|", *["|.....|"] * 5, "-------"]))
    rig.summon(at(6, 1), "k").asleep = rig.summon(at(1, 4), "k").asleep = False
    assert [row * 80 + column for row, column, _ in rig.session.tile_map().foes] == [
        at(1, 4),
        at(6, 1),
    ]


def test_the_map_follows_the_cursor():
    rig = Rig("L-----\n|@...|\n------")
    rig.press("m", "l", "l")
    assert rig.session.tile_map().focus == divmod(at(1, 3), 80)


@pytest.mark.parametrize("size", [(840, 630), (1280, 800)])
def test_the_map_makes_way_for_a_list_and_comes_back(size):
    rigs = [Rig("L" + "-" * 20 + "\n|..@" + "." * 16 + "|\n" + "-" * 21) for _ in range(2)]
    for rig, letter in zip(rigs, "jk", strict=True):
        rig.summon(at(1, 5), letter)

    def pixels_of_foe(key):
        for rig in rigs:
            rig.press(key)
        first, second = (rig.session.frame(size, tiles="builtin", zoom=32) for rig in rigs)
        return np.argwhere((first != second).any(axis=2)).tolist()

    before, moved = pixels_of_foe("space"), pixels_of_foe("i")
    assert len(moved) == len(before) > 0 and moved != before == pixels_of_foe("escape")
