import codecs
import zlib
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from retro.errors import RetroError
from retro.tilesets.loading import builtin_tiles, is_tile_set, load_tiles
from retro.tilesets.table import read_table
from tests.fonts.fontfiles import zipped

SAMPLE = Path(__file__).parent / "samples" / "version-1.txt"
TABLE, PICTURE = SAMPLE.read_bytes(), SAMPLE.with_suffix(".png").read_bytes()
EMPTY_PROFILE = bytes(4) + b"iCCP" + zlib.crc32(b"iCCP").to_bytes(4)
RED, GREEN, BLUE = [255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255]
YELLOW, WHITE = [255, 255, 0, 255], [255] * 4


def png(image):
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def check_sample(tiles):
    # The top and bottom dot of each frame's first column.
    dots = {name: sprite[:, ::3, 0].tolist() for name, sprite in tiles.sprites.items()}
    assert (tiles.size, dots) == (
        4,
        {
            "floor": [[BLUE, BLUE]],
            "hero": [[RED, RED], [YELLOW, YELLOW]],
            "monster/giant rat": [[GREEN, GREEN]],
            "door/vertical": [[WHITE, BLUE]],
        },
    )


@pytest.mark.parametrize("suffix", [".txt", ".png"])
def test_version_1_opens_by_either_of_its_files(suffix):
    assert is_tile_set(SAMPLE.with_suffix(suffix))
    check_sample(load_tiles(SAMPLE.with_suffix(suffix)))


@pytest.mark.parametrize("name", ["version-2.txt", "version-2 more.bmp"])
def test_version_2_has_sprites_on_several_pictures(name):
    tiles = load_tiles(SAMPLE.with_name(name))
    corners = {name: sprite[0, 0, 0].tolist() for name, sprite in tiles.sprites.items()}
    assert corners == {"hero": BLUE, "floor": GREEN, "monster": GREEN}


def test_a_zip_of_a_set_is_read_as_it_is(save):
    files = {"pack/notes.txt": b"Mine", "pack/set.txt": TABLE, "pack/SET.PNG": PICTURE}
    path = save(zipped(files), "pack.zip")
    assert is_tile_set(path)
    check_sample(load_tiles(path))


def test_a_thing_with_no_sprite_is_drawn_as_its_sort(save):
    save(PICTURE, "set.png")
    sorts = "weapon", "wand", "monster", "monster/dragon", "wall", "door", "hero", "weapon/sling"
    table = "\n".join(["retro tiles 2", "size = 4", *(f"{sort} = 0,0" for sort in sorts)])
    tiles = load_tiles(save(table.encode(), "set.txt"), on_note=pytest.fail)
    drawn_as = {
        "weapon/mace": "weapon",
        "missile": "weapon",
        "weapon/sling": "weapon/sling",
        "rod/teak": "wand",
        "monster/jackal": "monster",
        "monster/red dragon": "monster/dragon",
        "wall/northwest": "wall",
        "door/vertical/copper": "door",
    }
    assert all(tiles.find(name) is tiles.sprites[sort] for name, sort in drawn_as.items())
    for name in "door/vertical/open", "hero/invisible", "armor/plate":
        assert tiles.find(name) is builtin_tiles().sprites[name]


def test_what_a_set_lacks_comes_from_ours():
    assert load_tiles(SAMPLE).find("monster/jackal") is builtin_tiles().sprites["monster/jackal"]


@pytest.mark.parametrize(
    "table",
    [
        codecs.BOM_UTF8 + TABLE.replace(b"\n", b"\r\n") + b"\x1a\0\0",
        TABLE.replace(b"\n", b"\r"),
        TABLE.decode().encode("utf-16"),
        b"\n\n" + TABLE.upper().replace(b" ", b" \t").replace(b",", b", "),
        TABLE.replace(b" = ", b"=").replace(b"dots", b"d\xf6ts").rstrip(),
        TABLE.replace(b"/", b" / ").replace(b">", b" > "),
        TABLE.replace(b"ff0000>00ff00", b"#FF0000 > #00FF00 #123456>#654321 # a remark"),
        TABLE.replace(b">00ff00", b">00ff00 #00ff00>0000ff #ff0000>0000ff"),
        b"# A long licence.\n" * 1000 + TABLE,
        TABLE + b"monster/jackal =\nwater = # later",
    ],
    ids=[
        "dos",
        "old mac",
        "utf-16",
        "capitals and tabs",
        "tight, in latin-1",
        "spaced",
        "colours with #",
        "a pair out of use",
        "remarks",
        "blanks",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(save, table):
    save(PICTURE, "SET.PNG")
    path = save(table, "set.txt")
    assert is_tile_set(path)
    check_sample(load_tiles(path))


@pytest.mark.parametrize(
    ("mode", "corner", "alpha"), [("RGB", 255, 0), ("RGBA", 255, 0), ("RGBA", 0, 255)]
)
def test_magenta_is_see_through_if_nothing_else_is(save, mode, corner, alpha):
    image = Image.new("RGBA", (17, 16), (255, 0, 255))
    image.putpixel((16, 0), (0, 0, 0, corner))
    save(png(image.convert(mode)), "set.png")
    hero = load_tiles(save(b"retro tiles 1\nhero = 0,0", "set.txt")).sprites["hero"]
    assert (hero[..., 3] == alpha).all()


def pairs(low, high):
    return st.tuples(st.integers(low, high), st.integers(low, high))


@given(
    size=pairs(4, 12), margin=pairs(0, 3), gap=pairs(0, 3), word=st.sampled_from(["gap", "spacing"])
)
def test_tiles_are_cut_between_the_gaps_and_stretched_square(
    tmp_path_factory, size, margin, gap, word
):
    folder, (width, height) = tmp_path_factory.mktemp("set"), size
    tile = np.random.default_rng(1).integers(1, 255, (height, width, 4), np.uint8)
    x, y = margin[0] + 2 * (width + gap[0]), margin[1] + height + gap[1]
    Image.fromarray(np.pad(tile, ((y, 0), (x, 0), (0, 0)))).save(folder / "set.png")
    table = "retro tiles 1\nsize = {}x{}\nmargin = {} X {}\n{} = {}x{}\nhero = 2,1"
    (folder / "set.txt").write_text(table.format(*size, *margin, word, *gap))
    [hero] = load_tiles(folder / "set.txt").sprites["hero"]
    assert hero.shape == (max(size), max(size), 4)
    for axis in 0, 1:  # without the repeated rows and columns, it is the tile
        hero = hero.take(np.sort(np.unique(hero, return_index=True, axis=axis)[1]), axis)
    assert np.array_equal(hero, tile)


def test_a_misspelt_name_is_told_with_the_nearest(save):
    save(PICTURE, "set.png")
    path, notes = save(TABLE + b"potion/vermillion = 0,0\njackal = 0,0", "set.txt"), []
    assert "hero" in load_tiles(path, on_note=notes.append).sprites
    assert notes == [
        f"{path}: line 10: no sprite is called 'potion/vermillion'"
        " (the nearest is 'potion/vermilion')"
        "; line 11: no sprite is called 'jackal' (the nearest is 'monster/jackal')"
    ]


def test_a_table_at_every_limit_loads(save):
    save(png(Image.new("RGBA", (64, 64), (0, 0, 15, 128))), "set.png")
    tint = " ".join(f"{number:06x}>ff0000" for number in range(16))
    layers = " + ".join(["0,0 0,0 0,0 0,0 [red]"] * 4)
    lines = [f"{name} = {layers}" for name in ["hero", *range(999)]]
    table = "\n".join(["retro tiles 1", "size = 64", f"tint red = {tint}", *lines])
    notes = []
    tiles = load_tiles(save(table.encode(), "set.txt"), on_note=notes.append)
    assert (tiles.sprites["hero"] == (255, 0, 0, 240)).all()
    assert notes[0].count("no sprite is called") == 3 and notes[0].endswith("and 996 more")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hero 0,0", "line 2: expected a name"),
        ("hero = left", "line 2: expected a column and a row"),
        ("size = 4\nhero = 2,0", "line 3: 2,0 lies outside the picture"),
        ("hero = 0,0 [blue]", "no tint above this line is called 'blue'"),
        ("tint blue = red", "line 2: a tint is up to 16 pairs"),
        ("size = 65", "from 4 to 64"),
        ("size = 8x", "line 2: the size is"),
        ("gap = -1", "line 2: the gap is a number from 0"),
        ("size = 4\ngap = 1\nhero = 1,0", "1,0 lies outside the picture"),
        ("hero = other 0,0", "other.png: No such file"),
        ("hero =", "no name has a place yet"),
        ("hero = 0,0\nHero = 0,0", "line 3: 'hero' is already on line 2"),
        ("hero =" + " 0,0" * 5, "more than 4 frames"),
        ("hero = 0,0" + " + 0,0" * 4, "more than 4 layers"),
        ("size = 4\nheroine = 0,0", "no sprite with a name that retro knows"),
        pytest.param("".join(f"n{n} = 0,0\n" for n in range(1001)), "1,000 sprites", id="many"),
        pytest.param("\n" * 100_001, "100,000 lines", id="long"),
        pytest.param("#" * 2**21, "2 MB", id="large"),
    ],
)
def test_a_bad_table_gets_one_line(save, line, cause):
    save(PICTURE, "set.png")
    path = save(f"retro tiles 1\n{line}".encode(), "set.txt")
    with pytest.raises(RetroError) as caught:
        load_tiles(path)
    [message] = str(caught.value).splitlines()
    assert message.startswith(str(path)) and cause in message


def test_a_later_version_is_refused_by_number(save):
    with pytest.raises(RetroError, match="version 3; this retro reads 1 to 2"):
        load_tiles(save(TABLE.replace(b"tiles 1", b"tiles 3"), "set.txt"))


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (None, "No such file"),
        (b"GIF89a", "not a PNG"),
        (PICTURE[:60], "damaged"),
        (png(Image.new("1", (4097, 4096))), "limit of 16,777,216 pixels"),
        (PICTURE[:-12] + EMPTY_PROFILE + PICTURE[-12:], "damaged"),
    ],
    ids=["missing", "other", "cut", "wide", "empty profile"],
)
def test_a_bad_picture_is_named(save, picture, cause):
    if picture:
        save(picture, "set.png")
    with pytest.raises(RetroError, match=rf"set\.png: .*{cause}"):
        load_tiles(save(TABLE, "set.txt"))


def test_a_picture_alone_is_no_set(save):
    path = save(PICTURE, "font.png")
    save(b"Notes on my font", "font.txt")
    assert not is_tile_set(path)
    with pytest.raises(RetroError, match="needs a table of names"):
        load_tiles(path)


TILED = b"""<?xml version="1.0"?>
<tileset name="a" tilewidth="4" tileheight="8" spacing="1">
 <image source="a &amp; b.png"/>
</tileset>"""


@pytest.mark.parametrize(
    ("name", "data", "step"),
    [
        ("a.tsx", TILED, 'a & b.png" --size 4x8 --margin 0 --gap 1`'),
        ("a.zip", zipped({"a/b.png": PICTURE}), "unpack it"),
        ("a.bmp", SAMPLE.with_name("version-2 more.bmp").read_bytes(), 'a.bmp"`'),
    ],
    ids=["Tiled", "zip", "BMP"],
)
def test_tiles_with_no_names_get_the_next_step(save, name, data, step):
    with pytest.raises(RetroError, match="as tiles, it needs a table of names") as caught:
        load_tiles(save(data, name))
    assert step in str(caught.value)


def test_a_tiled_tileset_leads_to_its_pictures_table(save):
    save(PICTURE, "a & b.png")
    save(TABLE, "a & b.txt")
    check_sample(load_tiles(save(TILED, "a.tsx")))


@given(st.integers(0, len(TABLE)), st.binary(max_size=6), st.integers(0, 9))
def test_any_damage_is_read_or_refused(at, inserted, removed):
    try:
        table = read_table(TABLE[:at] + inserted + TABLE[at + removed :])
    except RetroError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert all(table.sprites.values())


def test_our_set_is_16_dots_a_side_in_16_colors_of_the_ega():
    sprites = builtin_tiles().sprites.values()
    assert {sprite.shape[1:] for sprite in sprites} == {(16, 16, 4)}
    dots = np.concatenate([sprite.reshape(-1, 4) for sprite in sprites])
    assert set(dots[:, 3].tolist()) == {0, 255}
    colors = np.unique(dots[dots[:, 3] > 0, :3], axis=0)
    assert len(colors) == 16 and not (colors % 0x55).any()


def test_a_table_that_is_not_utf_8_is_named(save):
    save(PICTURE, "set.png")
    path, notes = save(b"# B\xe9a's\n" + TABLE, "set.txt"), []
    check_sample(load_tiles(path, on_note=notes.append))
    assert notes == [f"{path}: line 1 is not UTF-8; save the file as UTF-8"]
