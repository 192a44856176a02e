"""Our readers and writers against each other, and against monobit."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal as assert_same

from retro.fonts.loading import load_charset
from retro.fonts.writing import WRITERS, as_font
from retro.video.charset import Charset
from retro.video.codepages import CODES
from tests.fonts import fontfiles as f
from tests.fonts.fontfiles import COMMODORE, CP437, PC8, PC14, PC16, SCREEN
from tests.fonts.test_font_faults import check_mutations

monobit = pytest.importorskip("monobit")

WIDE = PC16[:, :, [0, 1, 1, 2, 3, 4, 5, 6, 6, 7]]
SETS = {
    "commodore": Charset(COMMODORE, SCREEN),
    "8x14": Charset(PC14, CP437),
    "10x16": Charset(WIDE, CP437),
}
TOO_LARGE = [("8x14", "64c"), ("10x16", "64c"), ("10x16", "raw")]
SAMPLE = "AZ09@?£♠┌"


def dots(glyph):
    return np.array(glyph.as_matrix(), bool)


@pytest.mark.parametrize(
    ("name", "kind"), [(n, k) for n in SETS for k in WRITERS if (n, k) not in TOO_LARGE]
)
def test_what_is_written_reads_back(glyphs_of, name, kind):
    charset = SETS[name]
    assert_same(glyphs_of(WRITERS[kind](as_font(charset, None)), charset.order), charset.glyphs)


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("kind", ["psf", "bdf"])
def test_monobit_reads_what_we_write(save, name, kind):
    charset = SETS[name]
    (font,) = monobit.load(save(WRITERS[kind](as_font(charset, None)), f"font.{kind}"))
    for character in SAMPLE:
        ours = charset.glyphs[CODES[charset.order][character]]
        assert_same(dots(font.get_glyph(char=character)), ours)


@pytest.mark.parametrize(("kind", "name"), [("64c", "commodore"), ("raw", "8x14")])
def test_monobit_reads_our_raw_sets(save, kind, name):
    charset = SETS[name]
    path = save(WRITERS[kind](as_font(charset, None)), "font.64c" if kind == "64c" else "font.f14")
    (font,) = monobit.load(path)
    assert_same([dots(glyph) for glyph in font.glyphs], charset.glyphs)


@pytest.mark.parametrize(("kind", "glyphs"), [("psf", WIDE), ("bdf", WIDE), ("raw", PC8)])
def test_we_read_what_monobit_writes(save, tmp_path, kind, glyphs):
    (font,) = monobit.load(save(f.psf(2, glyphs), "font.psf"))
    path = tmp_path / f"theirs.{kind}"
    if kind == "bdf":
        font = font.modify(encoding="unicode").label(codepoint_from="unicode", overwrite=True)
    monobit.save(font, path, format=kind)
    codes = [CODES[CP437][character] for character in "AZaz@?£♠┌╬░"]
    assert_same(load_charset(path, CP437).glyphs[codes], glyphs[codes])


@pytest.mark.parametrize("name", ["Lat15-Terminus12x6.psf.gz", "Uni2-Fixed16.psf.gz"])
def test_we_agree_with_monobit_on_real_files(shared, name):
    path = shared / "reference" / "charsets" / name
    (font,) = monobit.load(path)
    ours = load_charset(path, CP437).glyphs
    for character in [*map(chr, range(33, 127)), *"éÇ░│╔╬±"]:
        assert_same(ours[CODES[CP437][character]], dots(font.get_glyph(char=character)))


def by_monobit(tmp_path, format_, data=None, **options):
    (tmp_path / "in.bdf").write_bytes(data or f.bdf(WIDE, "ibm-437", range(256)))
    monobit.save(monobit.load(tmp_path / "in.bdf"), tmp_path / "a.out", format=format_, **options)
    return (tmp_path / "a.out").read_bytes()


@pytest.mark.parametrize("byte_order", ["big", "little"])
@pytest.mark.parametrize("bit_order", ["big", "little"])
@pytest.mark.parametrize("padding", [1, 4])
def test_we_read_monobits_pcf(tmp_path, glyphs_of, byte_order, bit_order, padding):
    data = by_monobit(
        tmp_path, "pcf", byte_order=byte_order, bit_order=bit_order, padding_bytes=padding
    )
    assert_same(glyphs_of(data, CP437), WIDE)


def test_a_pcf_in_koi8_has_its_lines_found(tmp_path, glyphs_of):
    text = "ABCDEFGHIJKLMNOPQRSTUVWXYZ╔═║"
    codes = [CODES[CP437][each] for each in text]
    source = f.bdf(PC16[codes], "KOI8-R", list(text.encode("koi8-r")))
    assert_same(glyphs_of(by_monobit(tmp_path, "pcf", source), CP437)[codes], PC16[codes])


@pytest.mark.parametrize("format_", ["win", "mzfon"])
@pytest.mark.parametrize("version", [2, 3])
def test_we_read_monobits_windows_fonts(tmp_path, glyphs_of, format_, version):
    glyphs = glyphs_of(by_monobit(tmp_path, format_, version=version), CP437)
    assert_same(glyphs[32:127, -16:], WIDE[32:127])  # monobit adds a row above


def test_we_read_monobits_otb(tmp_path, glyphs_of):
    assert_same(glyphs_of(by_monobit(tmp_path, "sfnt"), CP437)[33:127], WIDE[33:127])


@pytest.mark.parametrize("format_", ["pcf", "win", "mzfon", "sfnt"])
def test_a_mutated_file_loads_or_raises_only_retro_error(tmp_path, save, format_):
    source = f.bdf(PC8[48:91], "ISO8859-1", range(48, 91))
    check_mutations(save, by_monobit(tmp_path, format_, source), format_, 40)
