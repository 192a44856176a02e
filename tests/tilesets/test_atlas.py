import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from retro.errors import RetroError
from retro.tilesets.atlas import cut_sprite, read_atlas
from retro.tilesets.loading import load_tiles

PAGE = np.random.default_rng(1).integers(1, 256, (16, 32, 4), np.uint8)
NEW = """\
sheet.png
size:32,16
repeat:none
jackal
index:1
bounds:8,0,8,8
jackal
index:0
bounds:0,0,8,8
hero
bounds:16,0,6,4
offsets:1,3,8,8
rotate:90
"""
OLD = """
sheet.png
size: 32,16
format: RGBA8888
filter: Nearest,Nearest
repeat: none
jackal
  rotate: false
  xy: 8, 0
  size: 8, 8
  orig: 8, 8
  offset: 0, 0
  index: 1
jackal
  rotate: false
  xy: 0, 0
  size: 8, 8
  orig: 8, 8
  offset: 0, 0
  index: 0
hero
  rotate: true
  xy: 16, 0
  size: 6, 4
  orig: 8, 8
  offset: 1, 3
  index: -1
"""


@pytest.fixture
def atlas(save, tmp_path):
    Image.fromarray(PAGE).save(tmp_path / "sheet.png")
    return lambda text: save(text.encode(), "set.atlas")


@pytest.mark.parametrize(
    "text",
    [NEW, OLD, "\ufeff" + OLD.upper().replace("\n", "\r\n\r\n") + "\x1a"],
    ids=["new", "old", "resaved"],
)
def test_both_spellings_give_frames_in_order_upright_and_with_their_margins(atlas, text):
    tiles = load_tiles(atlas(text))
    assert (tiles.size, set(tiles.sprites)) == (8, {"monster/jackal", "hero"})
    assert np.array_equal(tiles.sprites["monster/jackal"], [PAGE[:8, :8], PAGE[:8, 8:16]])
    hero = np.zeros((8, 8, 4), np.uint8)
    hero[1:5, 1:7] = PAGE[:6, 16:20][::-1].swapaxes(0, 1)  # a quarter turn clockwise
    assert np.array_equal(tiles.sprites["hero"], [hero])


def test_a_page_is_looked_for_only_beside_the_atlas(atlas):
    assert "hero" in load_tiles(atlas(NEW.replace("sheet", "..\\art/sheet"))).sprites


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("bounds:8,0", "bounds:28,0", "line 4: this region lies outside"),
        ("bounds:8,0", "bounds:-8,0", "line 4: this region lies outside"),
        ("bounds:8,0", "bounds:8", "'bounds' should be 4"),
        ("3,8,8", "3,9999,9999", "larger than 64"),
        ("rotate:90", "rotate:45", "right angle"),
        ("sheet.png", "other.png", "other.png: No such file"),
        ("sheet.png", "", "before the name of any picture"),
        ("bounds", "edges", "it has no regions"),
    ],
)
def test_a_bad_atlas_gets_one_line(atlas, old, new, cause):
    path = atlas(NEW.replace(old, new))
    with pytest.raises(RetroError) as caught:
        load_tiles(path)
    [message] = str(caught.value).splitlines()
    assert message.startswith(str(path)) and cause in message


@given(st.lists(st.integers(-2, 34), min_size=8, max_size=8), st.sampled_from([0, 90, 180, 270]))
def test_any_numbers_give_a_square_or_a_refusal(numbers, angle):
    text = "a.png\nx\nbounds:{},{},{},{}\noffsets:{},{},{},{}\nrotate:{}".format(*numbers, angle)
    try:
        sprite = cut_sprite(read_atlas(text.encode())["x"], lambda _: PAGE)
    except RetroError as error:
        assert "outside its picture" in str(error)
    else:
        side = max(numbers[6:])
        assert sprite.shape == (1, side, side, 4)
        assert np.count_nonzero(sprite[..., 3]) == numbers[2] * numbers[3]


def test_a_frame_with_no_index_comes_last(atlas):
    tiles = load_tiles(atlas(NEW.replace("index:1", "index:-1")))
    assert np.array_equal(tiles.sprites["monster/jackal"], [PAGE[:8, :8], PAGE[:8, 8:16]])


def test_a_few_strays_are_counted_and_do_not_shrink_the_map(atlas):
    path, notes = atlas("sheet.png\njackal\nbounds:0,0,11,11\n"), []
    assert load_tiles(path, on_note=notes.append).size == 16
    assert notes == [f"{path}: it has 1 of 344 sprites; the rest are ours"]


@pytest.mark.parametrize("recoloured", [False, True])
def test_the_three_metals_of_key_differ(atlas, tmp_path, recoloured):
    colors = np.frombuffer(bytes.fromhex("dfefd7 6dc3cb 597dcf 000000"), np.uint8).reshape(4, 3)
    Image.fromarray(np.stack([colors // (1 + recoloured)] * 4)).save(tmp_path / "sheet.png")
    tiles = load_tiles(atlas("sheet.png\nkey\nbounds:0,0,4,4\n"))
    keys = [tiles.find(f"key/{metal}") for metal in ("copper", "silver", "golden")]
    assert len({key.tobytes() for key in keys}) == 3
    assert keys[0].shape[1] == (16 if recoloured else 4)


def test_a_picture_may_be_8192_dots_wide(atlas, tmp_path):
    Image.fromarray(np.pad(PAGE, ((0, 0), (8160, 0), (0, 0)))).save(tmp_path / "sheet.png")
    tiles = load_tiles(atlas("sheet.png\nhero\nbounds:8176,0,16,16\n"))
    assert np.array_equal(tiles.sprites["hero"], [PAGE[:, 16:]])


@pytest.mark.parametrize(("pma", "red"), [("true", 200), ("false", 100)])
def test_premultiplied_colours_are_restored(atlas, tmp_path, pma, red):
    Image.new("RGBA", (4, 4), (100, 0, 0, 128)).save(tmp_path / "sheet.png")
    hero = load_tiles(atlas(f"sheet.png\npma: {pma}\nhero\nbounds:0,0,4,4\n")).sprites["hero"]
    assert np.abs(hero - np.array([red, 0, 0, 128])).max() <= 1
