import json
import re

import numpy as np
import pytest
from numpy.testing import assert_array_equal as assert_same
from PIL import Image

import retro
from retro.errors import RetroError
from retro.files.archive import Budget, unzip
from retro.files.cbmdisk import DiskImage
from retro.fonts.loading import load_charset
from retro.video.builtin import builtin_charset
from retro.video.codepages import UNICODE
from tests.fonts import fontfiles as f
from tests.fonts.fontfiles import COMMODORE, CP437, PC8, PC14, PC16, SCREEN, SET_64C


def scaled(glyphs, factor):
    return glyphs.repeat(factor, 1).repeat(factor, 2)


def ruled(glyphs, part, colour):
    """Part of a sheet that has a line above and left of each cell, and two at the far edges."""
    shades = f.dots(np.pad(glyphs.astype(int), ((0, 0), (1, 0), (1, 0)), constant_values=2))
    shades = np.pad(shades, (0, 2), constant_values=2)[part]
    return f.picture(np.array([(0,) * 3, (255,) * 3, colour], np.uint8)[shades])


CASES = {
    "64 glyphs": (lambda: f.raw(COMMODORE[:64]), COMMODORE[:64], SCREEN),
    "128 and an address": (lambda: SET_64C[:1026], COMMODORE[:128], SCREEN),
    "short 64th glyph": (lambda: SET_64C[:513], COMMODORE[:63], SCREEN),
    "short 256th glyph": (lambda: SET_64C[:-1], COMMODORE[:255], SCREEN),
    "short, no address": (lambda: SET_64C[2:-1], COMMODORE[:255], SCREEN),
    "very short glyph": (lambda: SET_64C[:-4], COMMODORE[:255], SCREEN),
    "address like a height": (lambda: b"\x08\x20" + SET_64C[2:-1], COMMODORE[:255], SCREEN),
    "2 KB Commodore": (lambda: f.raw(COMMODORE), COMMODORE, SCREEN),
    "4 KB ROM": (lambda: f.raw(COMMODORE, f.TWO_CASES), COMMODORE, SCREEN),
    "C128 ROM": (f.c128_rom, COMMODORE, SCREEN),
    "C128 ROM with an address": (lambda: b"\x00\xd0" + f.c128_rom(), COMMODORE, SCREEN),
    **{
        f"CharPad {v}": (lambda v=v: f.ctm(v), COMMODORE[:64], SCREEN)
        for v in (4, 5, 6, 7, 8, 82, 9)
    },
    **{
        kind: (
            lambda kind=kind: f.disk({"GAME": f.noise(3000), "SET": SET_64C}, kind),
            COMMODORE,
            SCREEN,
        )
        for kind in ("d64", "d71", "d81")
    },
    "d64 with error bytes": (lambda: f.disk({"SET": SET_64C}) + bytes(683), COMMODORE, SCREEN),
    "VChar64": (f.vchar64, COMMODORE, SCREEN),
    "F08": (lambda: f.raw(PC8), PC8, CP437),
    "F14": (lambda: f.raw(PC14), PC14, CP437),
    "F16": (lambda: f.raw(PC16), PC16, CP437),
    "F32": (lambda: f.raw(PC16.repeat(2, 1)), PC16.repeat(2, 1), CP437),
    "BIOS lower half": (lambda: f.raw(PC8[:128]), PC8[:128], CP437),
    "height byte 8": (lambda: b"\x08" + f.raw(PC8), PC8, CP437),
    "height byte 16": (lambda: b"\x10" + f.raw(PC16), PC16, CP437),
    "closing Ctrl-Z": (lambda: f.raw(PC8) + b"\x1a", PC8, CP437),
    "editor's signature": (lambda: f.raw(PC16) + b"\x1aFont Editor 2", PC16, CP437),
    "IBM ROM": (f.ibm_rom, PC8, CP437),
    "PSF 1": (lambda: f.psf(1), PC16, CP437),
    "PSF 2, gzipped": (lambda: f.gzipped(f.psf(2)), PC16, CP437),
    "PSF with no table": (lambda: f.psf(1, characters=None), PC16, CP437),
    "PSF, shuffled": (lambda: f.psf(2, PC16[::-1], UNICODE[CP437][::-1]), PC16, CP437),
    "BDF": (f.bdf, PC8, CP437),
    "BDF in CP437": (lambda: f.bdf(PC8, "ibm-437", range(256)), PC8, CP437),
    "BDF that only claims Unicode": (lambda: f.bdf(codes=range(256)), PC8, CP437),
    "BDF from Windows": (lambda: b"\xef\xbb\xbf\r\n" + f.bdf().replace(b"\n", b"\r\n"), PC8, CP437),
    "BDF in UTF-16": (lambda: f.bdf().decode().encode("utf-16"), PC8, CP437),
    "white on black": (f.sheet, PC8, CP437),
    "black on white": (lambda: f.sheet(PC14, (0,) * 3, (255,) * 3, mode="1"), PC14, CP437),
    "magenta key": (lambda: f.sheet(PC16, paper=(255, 0, 255), kind="BMP"), PC16, CP437),
    "nearly magenta": (lambda: f.sheet(paper=(252, 2, 254)), PC8, CP437),
    "black on magenta": (lambda: f.sheet(PC8, (0, 0, 0), (255, 0, 255), mode="P"), PC8, CP437),
    "white on clear": (lambda: f.sheet(PC8, (255,) * 4, (255, 255, 255, 0)), PC8, CP437),
    "black on clear": (lambda: f.sheet(PC8, (0, 0, 0, 255), (0,) * 4), PC8, CP437),
    "green on blue": (lambda: f.sheet(PC8, (0, 255, 0), (0, 0, 170)), PC8, CP437),
    "16-bit greys": (lambda: f.picture(f.dots(PC8) * np.uint16(40000) + 9000), PC8, CP437),
    "sheet in columns": (lambda: f.sheet(PC8[np.arange(256).reshape(16, 16).T.flat]), PC8, CP437),
    "sheet with extra rows": (lambda: f.sheet(np.concatenate([PC8, PC8[:48]])), PC8, CP437),
    "tall cells and extra rows": (lambda: f.sheet(np.concatenate([PC16, PC16[:80]])), PC16, CP437),
    "sheet with fewer rows": (lambda: f.sheet(PC16[:128]), PC16[:128], CP437),
    "sheet 32 across": (lambda: f.sheet(PC14, across=32), PC14, CP437),
    "cells of 80x80": (lambda: f.sheet(scaled(PC8, 10), mode="1"), scaled(PC8, 5), CP437),
    "white on light grey": (lambda: f.sheet(PC8, paper=(170,) * 3), PC8, CP437),
    "black on dark grey": (lambda: f.sheet(PC8, (0,) * 3, (90,) * 3), PC8, CP437),
    "dim on black": (lambda: f.sheet(PC8, (90,) * 3), PC8, CP437),
    "translucent ground": (lambda: f.sheet(PC8, (255,) * 4, (200, 180, 150, 190)), PC8, CP437),
    "grid lines all round": (lambda: ruled(PC16, np.s_[:-1, :-1], (255, 0, 0)), PC16, CP437),
    "grid lines between": (lambda: ruled(PC16, np.s_[1:-2, 1:-2], (255,) * 3), PC16, CP437),
    "grid lines in the cells": (lambda: ruled(PC16, np.s_[:-2, :-2], (0, 99, 0)), PC16, CP437),
    "gaps in the cells": (lambda: ruled(PC16, np.s_[1:-1, 1:-1], (0,) * 3), PC16, CP437),
    "short sheet of screen codes": (lambda: f.sheet(COMMODORE[:160]), COMMODORE, SCREEN),
    "sheet of screen codes": (lambda: f.sheet(COMMODORE), COMMODORE, SCREEN),
    "shrunk zip": (lambda: f.old_zip(f.raw(PC16), 1), PC16, CP437),
    "imploded zip": (lambda: f.old_zip(f.raw(PC16), 6), PC16, CP437),
    "zip": (lambda: f.zipped({"README": b"A font.", "a/B.F16": f.raw(PC16)}), PC16, CP437),
}


@pytest.mark.parametrize("case", CASES)
def test_a_file_is_known_by_content_in_either_game(case, glyphs_of):
    build, glyphs, order = CASES[case]
    data = build()
    assert_same(glyphs_of(data, order)[: len(glyphs)], glyphs)
    other = CP437 if order is SCREEN else SCREEN
    assert_same(glyphs_of(data, other)[f.LETTER_A[other]], glyphs[f.LETTER_A[order]])


@pytest.mark.parametrize(
    ("kind", "build"),
    [
        ("ZX Spectrum", lambda: f.raw(PC8[32:128])),
        ("Atari", lambda: f.raw(PC8[32:96], PC8[:32], PC8[96:128])),
        ("from the space on", lambda: f.raw(PC8[32:])),
        ("from the space on", lambda: f.sheet(PC8[32:128])),
    ],
)
def test_a_set_that_starts_at_the_space(inspect, kind, build):
    found, kept = inspect(build(), CP437), [*range(33, 94), *range(97, 123)]
    assert kind in found.description
    assert_same(found.charset.glyphs[kept], PC8[kept])
    assert_same(inspect(build(), SCREEN).charset.glyphs[1:27], PC8[65:91])


def test_a_spectrum_set_with_capitals_for_small_letters_is_no_pc_set_cut_off(glyphs_of):
    data = f.raw(PC8[32:96], PC8[64:96])
    assert_same(glyphs_of(data, CP437)[97:123], PC8[65:91])


def test_pictures_of_control_codes_are_not_commodores_letters(inspect):
    glyphs = PC16[:128].copy()
    glyphs[1:27] = PC16[65:91]
    found = inspect(f.bdf(glyphs, "iso646.1991-irv", range(128)), CP437)
    assert_same(found.charset.glyphs[33:127], PC16[33:127])


def test_a_dim_glyph_among_bright_ones_is_kept(glyphs_of):
    shades = PC8 * np.uint8(255)
    shades[f.CORNER] //= 3
    assert_same(glyphs_of(f.picture(f.dots(shades)), CP437), PC8)


def test_a_letter_that_overhangs_its_cell_is_moved_into_it(glyphs_of):
    data = f.bdf(PC8[48:91], codes=range(48, 91))
    shifted = re.sub(rb"(BBX \d+ \d+) \d+", rb"\1 -1", data)
    assert glyphs_of(shifted, CP437)[65].sum() == PC8[65].sum()


def test_content_beats_a_misleading_name(glyphs_of):
    assert_same(glyphs_of(f.raw(PC16), CP437, "font.64c"), PC16)
    assert_same(glyphs_of(f.raw(COMMODORE, f.TWO_CASES), SCREEN, "font.f16"), COMMODORE)


def test_glyphs_that_tell_nothing_follow_the_name_and_then_the_machine(inspect):
    symbols = PC8[np.random.default_rng(3).integers(1, 176, 256)]
    symbols[32] = False
    data = f.raw(symbols)
    assert "screen-code" in inspect(data, SCREEN).description
    assert "CP437" in inspect(data, CP437).description
    assert "CP437" in inspect(data, SCREEN, "symbols.F08").description
    assert "screen-code" in inspect(data, CP437, "symbols.chr").description


def test_the_order_can_be_given(glyphs_of):
    assert_same(glyphs_of(f.raw(COMMODORE), CP437, order=CP437)[65], COMMODORE[65])


def test_a_set_of_a_rom_can_be_chosen(glyphs_of):
    assert_same(glyphs_of(f.c128_rom(), SCREEN, index=1), builtin_charset("mindmaster").glyphs)
    assert_same(glyphs_of(f.ibm_rom(), CP437, index=1), PC14)
    assert_same(glyphs_of(f.ibm_rom(), CP437, index=2), builtin_charset("cga").glyphs)
    with pytest.raises(RetroError, match="no set 5; the file holds sets 1 to 4"):
        glyphs_of(f.c128_rom(), SCREEN, index=5)


def test_a_header_finds_a_set_inside_a_program(glyphs_of):
    program = b"MZ" + f.noise(9999) + f.raw(PC14) + f.noise(9000)
    assert_same(glyphs_of(program, CP437, header=10001), PC14)


def test_a_file_of_a_disk_can_be_chosen(inspect):
    ours = builtin_charset("mindmaster").glyphs
    disk = f.disk({"FIRST": SET_64C, "THE SECOND": b"\0\x20" + f.raw(ours)})
    assert_same(inspect(disk, SCREEN).charset.glyphs, COMMODORE)
    found = inspect(disk, SCREEN, member="the second")
    assert_same(found.charset.glyphs, ours)
    assert found.font.files == ("FIRST", "THE SECOND")
    with pytest.raises(RetroError, match='no file "third"; it holds "FIRST", "THE SECOND"'):
        inspect(disk, SCREEN, member="third")


@pytest.mark.parametrize(("kind", "large"), [("d64", 150_000), ("d71", 300_000), ("d81", 500_000)])
def test_disks_give_back_what_the_d64_package_wrote(kind, large):
    sizes = [1, 253, 254, 255, 508, large, *range(2, 9)]
    files = {f"FILE {size}": f.noise(size, size) for size in sizes}
    disk = DiskImage(f.disk(files, kind))
    assert {file.name: disk.read(file) for file in disk.files()} == files


@pytest.mark.parametrize("method", [1, 6])
def test_an_old_zip_longer_than_its_table_or_window(method):
    data = bytes(byte % 12 for byte in f.noise(60_000)) + bytes(300)
    (member,) = unzip(f.old_zip(data, method), Budget())
    assert member.data == data


def test_a_grey_dot_is_ink_from_half_way_up(glyphs_of):
    assert_same(glyphs_of(f.picture((f.dots(PC8) + 127).astype(np.uint8)), CP437), PC8)
    assert_same(glyphs_of(f.sheet(PC8, (255, 255, 255, 128), (255, 255, 255, 127)), CP437), PC8)
    assert_same(glyphs_of(f.sheet(PC8, (127,) * 3, (128,) * 3), CP437), PC8)


def test_libtcods_own_layout(glyphs_of):
    cells = np.zeros_like(PC8)
    cells[:32], cells[96:122], cells[128:154] = PC8[32:64], PC8[65:91], PC8[97:123]
    cells[86] = PC8[f.CORNER]
    kept = [*range(32, 64), *range(65, 91), *range(97, 123), f.CORNER]
    assert_same(glyphs_of(f.sheet(cells, across=32), CP437)[kept], PC8[kept])


def test_a_combining_sequence_in_a_psf_table_is_not_a_character(glyphs_of):
    characters = list(UNICODE[CP437])
    characters[1] += "\ufffeA\u0301"
    assert_same(glyphs_of(f.psf(1, PC16, characters), CP437)[65], PC16[65])


def test_a_bdf_in_latin_1_keeps_its_accents_out_of_the_walls(inspect):
    glyphs = PC8.copy()
    glyphs[128:], glyphs[0xC9], glyphs[0xB7] = PC8[ord("x")], PC8[0x90], PC8[0xFA]
    found = inspect(f.bdf(glyphs, "ISO8859-1", range(256)), CP437)
    assert_same(found.charset.glyphs["É".encode("cp437")[0]], PC8[0x90])
    assert f.CORNER in found.charset.filled


@pytest.mark.parametrize("renamed", [False, True])
def test_real_files(shared, save, renamed):
    folder = shared / "reference" / "charsets"
    for entry in json.loads((folder / "manifest.json").read_text("utf-8")):
        path = folder / entry["file"]
        path = save(path.read_bytes()) if renamed else path
        for order, code in f.LETTER_A.items():
            drawn = np.where(load_charset(path, order).glyphs, "#", ".")
            letter = ["".join(row) for row in drawn[code]]
            assert letter in (entry["letter_A"], entry.get("letter_A_also")), entry["file"]
            if order is CP437 and "corner" in entry:
                assert ["".join(row) for row in drawn[f.CORNER]] == entry["corner"], entry["file"]


@pytest.mark.parametrize(
    ("name", "header", "order", "code"),
    [
        ("begun.64c", b"\x00\x38", SCREEN, 1),
        ("begun.F08", b"", CP437, 65),
        ("begun.bin", b"", SCREEN, 1),
        ("begun.bin", b"", CP437, 65),
    ],
)
def test_a_set_with_one_glyph_drawn_takes_the_rest_from_ours(save, name, header, order, code):
    glyphs = np.zeros_like(PC8)
    glyphs[code] = PC8[ord("&")]
    loaded = load_charset(save(header + f.raw(glyphs), name), order).glyphs
    assert_same(loaded[code], glyphs[code])
    assert loaded[code + 1].any()


def test_a_set_of_patterns_under_a_fonts_name_is_taken_at_its_word(save):
    data = b"".join(bytes([255, code, 0, code, 0, 255 - code, 0, 0]) for code in range(256))
    loaded = load_charset(save(data, "patterns.f08"), CP437).glyphs
    assert f.raw(loaded[33:127]) == data[33 * 8 : 127 * 8]


@pytest.mark.parametrize("rest", [bytes(0x1800), b"\xff" * 0x1800, f.noise(0x1800)], ids=range(3))
def test_a_pc_rom_needs_only_its_normal_set(save, rest):
    assert_same(load_charset(save(rest + f.raw(PC8)), SCREEN).glyphs[1:27], PC8[65:91])


@pytest.mark.parametrize("shade", [0, 255])
def test_a_bmp_with_its_shapes_in_an_undeclared_alpha(tmp_path, shade):
    dots = PC8.reshape(16, 16, 8, 8).swapaxes(1, 2).reshape(128, 128)
    pixels = np.full((128, 128, 4), shade, np.uint8)
    pixels[..., 3] = dots * 255
    Image.fromarray(pixels).save(tmp_path / "sheet.bmp")
    assert_same(load_charset(tmp_path / "sheet.bmp", CP437).glyphs, PC8)


def test_an_ascii_fonts_control_codes_are_not_taken_for_pictures(save):
    glyphs = f.PC8[:128].copy()
    glyphs[2] = f.PC8[25]  # an arrow, where CP437 has the hero
    charset = retro.load_charset(save(f.bdf(glyphs, "ISO646.1991-IRV", range(128))), CP437)
    assert 2 in charset.filled and ord("A") not in charset.filled


def test_a_text_font_that_is_not_utf_8_is_read_and_named(save):
    charset = load_charset(save(b"COMMENT B\xe9a's\n" + f.bdf(), "mine.bdf"), CP437)
    assert charset.note == "mine.bdf: line 1 is not UTF-8; save the file as UTF-8."
