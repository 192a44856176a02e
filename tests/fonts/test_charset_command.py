import io
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal as assert_same
from PIL import Image

import retro
from retro.cli import main
from retro.fonts.loading import load_charset
from retro.video.builtin import builtin_charset
from tests.fonts import fontfiles as f
from tests.fonts.fontfiles import COMMODORE, CP437, PC8, PC16, SCREEN, SET_64C


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("RETRO_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("retro.originals.roms.rom_folders", lambda home: [home / "roms"])


def charset(*words):
    return main(["charset", *map(str, words)])


def test_show_says_what_was_detected_and_filled_in(save, capsys):
    assert charset("show", save(SET_64C[:514])) == 0
    out = capsys.readouterr().out
    assert "raw Commodore set with a load address: 8x8 glyphs in screen-code order" in out
    assert "Filled in: 63 ($40-$5F, $61-$7F)" in out
    assert "Derived by reversing: 128 ($80-$FF)" in out
    assert all(mark in out for mark in ("$01 ", "$51*", "$81~", "█"))


def test_show_draws_in_ascii_where_it_must(save, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    monkeypatch.setenv("COLUMNS", "9")
    assert charset("show", save(f.raw(PC8), "é.f08")) == 0
    rows = sys.stdout.buffer.getvalue().decode().split("$41")[1].split()[:8]
    assert_same(np.array([list(row) for row in rows]) == "#", PC8[65])


def test_show_draws_a_png_with_our_glyphs_in_another_colour(save, tmp_path):
    assert charset("show", save(SET_64C[:514]), "--png", tmp_path / "out.png") == 0
    with Image.open(tmp_path / "out.png") as image:
        white = (np.asarray(image.convert("RGB")) == 255).all(axis=2)[::4, ::4]
    assert_same(white[1:9, 11:19], COMMODORE[1])
    assert not white[40:].any()


@pytest.mark.parametrize("ending", ["bin", "F08", "64c", "psf", "bdf", "png", "txt"])
def test_convert_keeps_the_letters(save, tmp_path, ending):
    out = tmp_path / f"out.{ending}"
    assert charset("convert", save(SET_64C), out) == 0
    assert_same(load_charset(out, SCREEN).glyphs[1:27], COMMODORE[1:27])


def test_convert_arranges_the_glyphs_for_the_format_or_the_game(save, tmp_path):
    charset("convert", save(f.raw(PC8)), tmp_path / "a.64c")
    assert (tmp_path / "a.64c").read_bytes()[10:18] == f.raw(PC8[65:66])
    charset("convert", save(SET_64C), tmp_path / "b.bin", "--game", "mag")
    assert (tmp_path / "b.bin").read_bytes()[65 * 8 : 66 * 8] == f.raw(COMMODORE[1:2])


def test_convert_takes_the_reading_options(save, tmp_path):
    charset("convert", save(b"junk!" + f.ibm_rom()), tmp_path / "a.f14", "--header=0x5", "--set=1")
    assert_same(load_charset(tmp_path / "a.f14", CP437).glyphs, f.PC14)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("out.64c", "8x8, and this one is 8x16"),
        ("out.f08", "the name says 8 rows"),
        ("out.doc", "must end in"),
        ("font.bin", "the file being read"),
        ("font.bin/out.psf", "cannot be written"),
    ],
)
def test_convert_refuses_in_one_line_and_writes_nothing(save, tmp_path, capsys, name, cause):
    source = save(f.raw(PC16))
    assert charset("convert", source, tmp_path / name) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"retro: {tmp_path / name}: ")
    assert cause in line
    assert list(tmp_path.iterdir()) == [source]


@pytest.mark.parametrize("ending", ["bin", "psf", "png", "txt"])
def test_a_commodore_set_comes_back_byte_for_byte(save, tmp_path, ending):
    glyphs = COMMODORE.copy()
    glyphs[200, 0, 0] ^= True  # so that it cannot be derived
    source = save(b"\x00\x20" + f.raw(glyphs), "in.64c")
    assert charset("convert", source, tmp_path / f"between.{ending}") == 0
    assert charset("convert", tmp_path / f"between.{ending}", tmp_path / "out.64c") == 0
    assert (tmp_path / "out.64c").read_bytes() == source.read_bytes()


@pytest.mark.parametrize(
    "data", [f.raw(PC8), f.raw(PC16), b"\x10" + f.raw(PC16)], ids=["8", "16", "height byte"]
)
def test_a_pc_set_that_is_cut_off_in_its_last_glyph_is_refused(save, capsys, data):
    assert charset("show", save(data[:-4], "font.fnt")) == 2
    assert "cut off at glyph 255 of 256" in capsys.readouterr().err


@pytest.mark.parametrize("source", ["mindmaster", "cga"])
@pytest.mark.parametrize("square", [False, True])
def test_a_set_keeps_its_shape_through_png(tmp_path, source, square):
    charset("convert", source, tmp_path / "a.png", *["--square-pixels"] * square)
    for order in (SCREEN, CP437):
        assert load_charset(tmp_path / "a.png", order).square_pixels == square


def test_a_sheet_of_screen_codes_has_the_machines_shape_even_without_its_label(save):
    assert not load_charset(save(f.sheet(COMMODORE)), SCREEN).square_pixels


def test_show_says_why_the_graphics_are_ours_and_convert_to_a_sheet_keeps_them(
    save, tmp_path, capsys
):
    source = save(f.raw(f.LATIN))
    assert charset("show", source) == 0
    assert "Replaced the graphics" in capsys.readouterr().out
    charset("convert", source, tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as image:
        assert_same(np.asarray(image.convert("1")), f.dots(f.LATIN))


@settings(max_examples=20)
@given(
    count=st.sampled_from([64, 70, 128, 200, 256]),
    address=st.sampled_from([0, 0x3800, 0x7000]),
    blanks=st.sets(st.integers(33, 47) | st.integers(64, 255), max_size=40),
    solid_space=st.booleans(),
    between=st.sampled_from(["chr", "png", "txt"]),
)
def test_converting_changes_no_glyph_count_or_address(
    tmp_path_factory, count, address, blanks, solid_space, between
):
    folder, glyphs = tmp_path_factory.mktemp("sets"), COMMODORE.copy()
    glyphs[sorted(blanks)], glyphs[32] = False, solid_space
    data = address.to_bytes(2, "little") + f.raw(glyphs[:count])
    (folder / "in.64c").write_bytes(data)
    assert charset("convert", folder / "in.64c", folder / f"between.{between}") == 0
    assert charset("convert", folder / f"between.{between}", folder / "out.64c") == 0
    assert (folder / "out.64c").read_bytes() == data


@pytest.mark.parametrize("between", ["raw", "psf", "png"])
@pytest.mark.parametrize(
    "data",
    [
        f.raw(COMMODORE, f.TWO_CASES),
        f.raw(f.TWO_CASES),
        f.raw(COMMODORE[:64]),
        f.raw(f.LATIN, PC16),
    ],
    ids=["two sets", "two alphabets", "short", "two PC sets"],
)
def test_a_raw_file_comes_back_whole(save, tmp_path, data, between):
    assert charset("convert", save(data), tmp_path / f"between.{between}") == 0
    assert charset("convert", tmp_path / f"between.{between}", tmp_path / "out.bin") == 0
    assert (tmp_path / "out.bin").read_bytes() == data


@pytest.mark.parametrize("ending", ["chr", "bin"])
def test_a_copy_keeps_a_short_last_glyph_and_its_address_unless_asked(save, tmp_path, ending):
    source, out = (
        save(b"\x00\x70" + f.raw(COMMODORE)[:-1], f"in.{ending}"),
        tmp_path / f"o.{ending}",
    )
    charset("convert", source, out)
    assert out.read_bytes() == source.read_bytes()
    charset("convert", source, out, "--address", "$3800")
    assert out.read_bytes() == b"\x00\x38" + source.read_bytes()[2:]


def test_a_set_that_does_not_fit_is_told(save, tmp_path, capsys):
    charset("convert", save(f.raw(COMMODORE, f.TWO_CASES)), tmp_path / "out.txt")
    assert "no room for the other 256" in capsys.readouterr().out


def test_a_unicode_font_keeps_characters_that_no_game_uses(save, tmp_path):
    characters = [chr(0x400 + code) if code > 127 else chr(code) for code in range(256)]
    source = save(f.psf(2, PC16, characters), "in.psf")
    charset("convert", source, tmp_path / "out.psf")
    assert (tmp_path / "out.psf").read_bytes() == source.read_bytes()


@pytest.mark.parametrize("imported", [False, True])
def test_what_game_exports_is_what_the_game_shows(save, tmp_path, imported):
    if imported:
        save(SET_64C, "home/roms/mindmaster.chr")
    source = save(f.raw(builtin_charset("c128").glyphs[:64]))
    assert charset("convert", source, tmp_path / "out.bin", "--game", "mindmaster") == 0
    with retro.start("mindmaster", charset=source, roms=tmp_path / "home" / "roms") as game:
        shown = game.screen().charset.glyphs
    assert (tmp_path / "out.bin").read_bytes() == f.raw(shown)
    assert np.array_equal(shown[f.PEG], COMMODORE[f.PEG]) == imported


ROMS = {
    "c128.bin": (f.c128_rom(), True),
    "c128.prg": (b"\0\xd0" + f.c128_rom(), True),
    "ibm.bin": (f.ibm_rom(), True),
    "ibm.bin.gz": (f.gzipped(f.ibm_rom()), True),
    "chargen": (f.raw(COMMODORE, f.TWO_CASES), True),
    "two sets.bin": (f.raw(COMMODORE, f.TWO_CASES), False),
    "tall.rom": (f.raw(PC16, PC16), False),
    "scenery.chr": (f.raw(np.tile(COMMODORE[64:128], (16, 1, 1))), False),
}


@pytest.mark.parametrize("name", ROMS)
def test_show_and_import_agree_on_what_is_a_rom(save, tmp_path, capsys, name):
    data, is_rom = ROMS[name]
    path = save(data, name)
    assert charset("show", path) == 0
    assert ("character ROM" in capsys.readouterr().out) == is_rom
    assert (main(["import", str(path), "--home", str(tmp_path / "home")]) == 0) == is_rom


def test_a_load_address_that_is_left_out_is_told(save, tmp_path, capsys):
    charset("convert", save(b"\x00\x70" + f.raw(COMMODORE), "in.64c"), tmp_path / "out.bin")
    assert "without the load address $7000" in capsys.readouterr().out
