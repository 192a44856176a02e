import unicodedata
from collections import defaultdict

import numpy as np
import pytest

from retro.errors import RetroError
from retro.video import builtin
from retro.video.builtin import BUILTIN_NAMES, builtin_charset
from retro.video.charset import Order
from retro.video.codepages import CODES
from retro.video.textfont import read_textfont

PC, COMMODORE = ("cga", "vga"), ("c128", "mindmaster")
EDGES = {"UP": np.s_[0, :], "DOWN": np.s_[-1, :], "LEFT": np.s_[:, 0], "RIGHT": np.s_[:, -1]}
BOTH_WAYS = {"VERTICAL": ("UP", "DOWN"), "HORIZONTAL": ("LEFT", "RIGHT")}


def glyph(name, character):
    charset = builtin_charset(name)
    return charset.glyphs[CODES[charset.order][character]]


def arms(character):
    """The edges a box character reaches, by its Unicode name, and whether each line is double."""
    name = unicodedata.name(character)
    return {
        edge: name.startswith("BOX DRAWINGS DOUBLE") or part.endswith("DOUBLE")
        for part in name.split(" AND ")
        for word in part.split()
        for edge in BOTH_WAYS.get(word, (word,))
        if edge in EDGES
    }


@pytest.mark.parametrize(
    ("name", "order", "height"),
    [
        ("cga", Order.CP437, 8),
        ("vga", Order.CP437, 16),
        ("c128", Order.SCREEN_CODE, 8),
        ("mindmaster", Order.SCREEN_CODE, 8),
    ],
)
def test_every_code_is_present(name, order, height):
    charset = builtin_charset(name)
    assert (charset.name, charset.order, charset.glyphs.shape) == (name, order, (256, height, 8))
    data = (builtin.builtin_folder() / f"{name}.txt").read_bytes()
    assert read_textfont(data, name).codes == set(range(256))


@pytest.mark.parametrize("name", BUILTIN_NAMES)
def test_only_spaces_are_blank(name):
    blank = np.flatnonzero(~builtin_charset(name).glyphs.any(axis=(1, 2)))
    assert list(blank) == ([0, 32, 255] if name in PC else [32, 96])


@pytest.mark.parametrize(
    ("name", "twins"),
    [
        ("cga", [[0, 32, 255]]),
        ("vga", [[0, 32, 255]]),
        # Two dots thick, the centre line and the nearest eighth-block line are the same.
        ("c128", [[32, 96], [64, 67], [66, 93]]),
        ("mindmaster", [[32, 96], [64, 67], [66, 93], [120, 121]]),
    ],
)
def test_glyphs_differ_from_each_other(name, twins):
    codes = defaultdict(list)
    for code, dots in enumerate(builtin_charset(name).glyphs[: 256 if name in PC else 128]):
        codes[dots.tobytes()].append(code)
    assert [group for group in codes.values() if len(group) > 1] == twins


@pytest.mark.parametrize("name", BUILTIN_NAMES)
def test_box_lines_join(name):
    pieces = [c for c in CODES[builtin_charset(name).order] if "─" <= c <= "╰"]
    assert len(pieces) == (40 if name in PC else 15)
    for piece in pieces:
        for edge, dots in EDGES.items():
            if edge in arms(piece):
                straight = ("│║" if edge in ("UP", "DOWN") else "─═")[arms(piece)[edge]]
                assert glyph(name, piece)[dots].any()
                for end in BOTH_WAYS["VERTICAL" if straight in "│║" else "HORIZONTAL"]:
                    assert (glyph(name, piece)[dots] == glyph(name, straight)[EDGES[end]]).all()
            else:
                assert not glyph(name, piece)[dots].any(), (piece, edge)


@pytest.mark.parametrize("name", COMMODORE)
@pytest.mark.parametrize("code", [71, 72])
def test_the_logos_off_centre_lines_touch_its_corners(name, code):
    line = builtin_charset(name).glyphs[code]
    assert (line[0] & glyph(name, "╮")[-1]).any()
    assert (line[-1] & glyph(name, "╯")[0]).any()


@pytest.mark.parametrize("name", PC)
def test_shades_and_blocks_cover_their_share(name):
    assert [glyph(name, c).mean() for c in "░▒▓█▀▌"] == [0.25, 0.5, 0.75, 1, 0.5, 0.5]
    assert (glyph(name, "▀") ^ glyph(name, "▄")).all()
    assert (glyph(name, "▌") ^ glyph(name, "▐")).all()
    assert (glyph(name, "⌠")[-1] == glyph(name, "⌡")[0]).all()


@pytest.mark.parametrize("name", BUILTIN_NAMES)
def test_neighbouring_letters_and_digits_never_touch(name):
    letters = [c for c in CODES[builtin_charset(name).order] if c.isascii() and c.isalnum()]
    columns = np.any([glyph(name, letter) for letter in letters], axis=(0, 1))
    assert not (columns[0] and columns[-1])


@pytest.mark.parametrize("name", COMMODORE)
def test_the_upper_half_is_reversed(name):
    glyphs = builtin_charset(name).glyphs
    assert np.array_equal(glyphs[128:], ~glyphs[:128])


@pytest.mark.parametrize("key", "12CQ")
def test_mindmasters_reversed_menu_keys_keep_a_whole_frame(key):
    assert not any(glyph("mindmaster", key)[edge].any() for edge in EDGES.values())


def test_a_set_is_shared_and_cannot_be_changed():
    assert builtin_charset("cga") is builtin_charset("cga")
    with pytest.raises(ValueError, match="read-only"):
        builtin_charset("cga").glyphs[0] = True


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(RetroError, match=r"^ega: .*cga, vga, c128, mindmaster$"):
        builtin_charset("ega")


def test_an_installed_package_holds_its_own_sets(tmp_path, monkeypatch):
    folder = tmp_path.resolve() / "retro" / "charsets"
    folder.mkdir(parents=True)
    (folder / "cga.txt").write_text("retro charset 1\norder cp437\nsize 3x1\n$41\n#.#\n")
    monkeypatch.setattr(builtin, "__file__", str(folder.parent / "video" / "builtin.py"))
    uncached = builtin_charset.__wrapped__
    assert uncached("cga").width == 3
    with pytest.raises(RetroError, match=r"vga\.txt: "):
        uncached("vga")
