import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.errors import RetroError
from retro.video.charset import Charset, Order
from retro.video.textfont import MAX_BYTES, MAX_SIDE, is_textfont, read_textfont, write_textfont

SAMPLE = (Path(__file__).parent / "samples" / "version-1.txt").read_text(encoding="utf-8")
HEAD = "retro charset 1\norder cp437\nsize 2x2\n"


def read(text):
    return read_textfont(text.encode(), "my.txt")


def picture(glyph):
    return ["".join("#" if dot else "." for dot in row) for row in glyph]


@st.composite
def charsets(draw):
    shape = (256, draw(st.integers(1, 12)), draw(st.integers(1, MAX_SIDE)))
    glyphs = np.random.default_rng(draw(st.integers(0, 999))).random(shape) < 0.5
    if draw(st.booleans()):
        glyphs[128:] = ~glyphs[:128]
    return Charset(glyphs, draw(st.sampled_from(Order)), square_pixels=draw(st.booleans()))


@given(charsets())
def test_a_whole_set_survives_a_round_trip(charset):
    copy, codes = read(write_textfont(charset))
    assert np.array_equal(copy.glyphs, charset.glyphs)
    assert (copy.order, copy.square_pixels) == (charset.order, charset.square_pixels)
    assert codes == set(range(256))


@given(charsets(), st.sets(st.integers(0, 255), min_size=1))
def test_part_of_a_set_survives_a_round_trip(charset, wanted):
    copy, codes = read(write_textfont(charset, wanted))
    assert np.array_equal(copy.glyphs[list(wanted)], charset.glyphs[list(wanted)])
    reversible = charset.order is Order.SCREEN_CODE
    assert codes == wanted | {code | 128 for code in wanted if reversible}
    assert not np.delete(copy.glyphs, list(codes), axis=0).any()


def test_the_largest_set_fits_the_size_limit_even_as_windows_unicode():
    charset = Charset(np.ones((256, MAX_SIDE, MAX_SIDE), dtype=bool), Order.CP437)
    data = write_textfont(charset).replace("\n", "\r\n").encode("utf-16")
    assert read_textfont(data, "big").charset.glyphs.all()


def test_the_version_1_sample():
    charset, codes = read(SAMPLE)
    assert codes == {0x51, 0x57, 0xD1, 0xD7}
    assert (charset.name, charset.order) == ("my.txt", Order.SCREEN_CODE)
    assert charset.square_pixels
    assert picture(charset.glyphs[0x57]) == [".###.", "#...#", "#...#", ".##.."]
    assert picture(charset.glyphs[0xD1]) == ["#...#", ".....", ".....", "#...#"]
    assert picture(charset.glyphs[0xD7]) == ["#....", ".....", ".....", "....."]


SAVED_AS = {
    "crlf": SAMPLE.replace("\n", "\r\n").encode(),
    "cr": SAMPLE.replace("\n", "\r").encode(),
    "bom": SAMPLE.encode("utf-8-sig"),
    "utf-16": SAMPLE.encode("utf-16"),
    "utf-16-be": ("\ufeff" + SAMPLE).encode("utf-16-be"),
    "cp1252": SAMPLE.replace("peg", "pég").encode("cp1252", "replace"),
    "ctrl-z": SAMPLE.encode() + b"\x1a",
    "no last newline": SAMPLE.rstrip().encode(),
    "blank lines": ("\n" + SAMPLE.replace("\n", "\n \n")).encode(),
    "upper case": SAMPLE.upper().encode(),
    "lower case": SAMPLE.lower().encode(),
    "tabs and indents": SAMPLE.replace(" ", "\t").replace("\n", " \n  ").encode(),
}


@pytest.mark.parametrize("data", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert is_textfont(data)
    font, clean = read_textfont(data, "my.txt"), read(SAMPLE)
    assert np.array_equal(font.charset.glyphs, clean.charset.glyphs)
    assert font.codes == clean.codes


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "starts with 'retro charset 2'"),
        ("retro charset 3\n", 1, "format version 3"),
        ("retro charset 1\norder ebcdic\n", 2, "not 'ebcdic'"),
        ("retro charset 1\nsize 65x8\n", 2, "1x1 to 64x64"),
        ("retro charset 1\nsize 8x0\n", 2, "1x1 to 64x64"),
        ("retro charset 1\nsize 8\n", 2, "not '8'"),
        ("retro charset 1\npixels round\n", 2, "not 'round'"),
        ("retro charset 1\ncolour red\n", 2, "not 'colour red'"),
        ("retro charset 1\nsize 2x2\n$41\n", 3, "'order cp437'"),
        ("retro charset 1\norder cp437\n$41\n", 3, "'size 8x8'"),
        (HEAD, 3, "without a glyph"),
        (HEAD + "$100\n", 4, "not '$100'"),
        (HEAD + "$41\n##\n", 5, "$41 ends after 1 of its 2 rows"),
        (HEAD + "$41\n##\n\n$42\n", 7, "$41 ends after 1 of its 2 rows"),
        (HEAD + "$41\n##\n##\n##\n", 7, "more rows"),
        (HEAD + "$41\n##\n##\nsize 3x3\n", 7, "not 'size 3x3'"),
        (HEAD + "$41\n##\n##\n$41\n", 7, "$41 is already drawn at line 4"),
        (HEAD + "$41 $42\n##\n", 5, "expected 2 groups"),
        (HEAD + "$41 $42\n## ###\n", 5, "$42 is 3 dots wide, not 2"),
        (HEAD + "$41\n#█\n", 5, "not '█'"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(text, line, cause):
    with pytest.raises(RetroError, match=rf"^my\.txt: line {line}: .*{re.escape(cause)}"):
        read(text)


@given(st.integers(0, len(SAMPLE)), st.integers(0, 9), st.binary(max_size=4))
def test_a_damaged_file_reads_or_gives_one_line(start, cut, insert):
    data = SAMPLE.encode()
    try:
        font = read_textfont(data[:start] + insert + data[start + cut :], "my.txt")
    except RetroError as error:
        assert re.fullmatch(r"my\.txt: line \d+: .+", str(error))
    else:
        assert font.codes


def test_limits():
    with pytest.raises(RetroError, match="at most 4 MB"):
        read_textfont(b" " * (MAX_BYTES + 1), "my.txt")
    with pytest.raises(RetroError, match=r"^tall: .*64x64"):
        write_textfont(Charset(np.ones((256, 65, 8), dtype=bool), Order.CP437, "tall"))


@pytest.mark.parametrize("data", [b"", b"\0", bytes(range(256)), b"STARTFONT 2.1\n", b"\xff\xfe1"])
def test_other_files_are_not_mistaken_for_it(data):
    assert not is_textfont(data)


def test_version_2_has_a_count_and_an_address():
    text = (Path(__file__).parent / "samples" / "version-2.txt").read_text(encoding="utf-8")
    charset, codes = read(text)
    assert (charset.count, charset.address) == (64, 0x7000)
    assert write_textfont(charset, codes) == text
