"""Bad input gets one line that names the file and the cause."""

import os
import random
import struct
import sys
import zipfile
import zlib

import numpy as np
import pytest

from retro.errors import RetroError
from retro.files.reading import MAX_FILE_BYTES
from retro.fonts.loading import load_charset
from retro.video.charset import Charset
from retro.video.textfont import write_textfont
from tests.fonts import fontfiles as f
from tests.fonts.fontfiles import CP437, PC8, PC16, SCREEN, SET_64C

DIRECTORY = 0x16600  # track 18, sector 1 of a .d64


def patched(data, offset, new):
    return data[:offset] + new + data[offset + len(new) :]


def half(data):
    return data[: len(data) // 2]


def disk_with_link(link=None):
    """The font's first sector leads to `link`, or to itself."""
    disk = f.disk({"SET": SET_64C})
    start = disk[DIRECTORY + 3 : DIRECTORY + 5]
    return patched(disk, disk.index(SET_64C[:200]) - 2, link or start)


def png_claiming(width, height):
    data = patched(f.sheet(), 16, struct.pack(">II", width, height))
    return patched(data, 29, struct.pack(">I", zlib.crc32(data[12:29])))


def png_with_an_empty_profile():
    data, chunk = f.sheet(), bytes(4) + b"iCCP" + struct.pack(">I", zlib.crc32(b"iCCP"))
    return data[:-12] + chunk + data[-12:]


def photograph(kind):
    ys, xs = np.mgrid[:480, :640]
    hills = 110 + 90 * np.sin(xs / 47) * np.cos(ys / 31) + xs * ys % 40
    return f.picture(hills.astype(np.uint8), kind, "RGB")


def padded_records():
    names = (b"record%d" % number for number in range(32))
    return b"".join(bytes(8) + name.ljust(56) for name in names)


def nested(depth):
    return f.zipped({"inner.zip": nested(depth - 1)}) if depth else f.raw(PC8)


FAULTS = {
    "empty.64c": (bytes, "empty"),
    "empty.d64": (bytes, "empty"),
    "zeros.f16": (lambda: bytes(4096), "no glyphs"),
    "noise.64c": (lambda: f.noise(2050), "no glyphs"),
    "noise.f08": (lambda: f.noise(2048), "no glyphs"),
    "noise.rom": (lambda: f.noise(8192), "no glyphs"),
    "bios.rom": (lambda: f.noise(4200) + bytes(3992), "no glyphs"),
    "noise.bin": (lambda: f.noise(100_000), "not a character set"),
    "letter.fnt": (lambda: (b"Dear player, this is prose.\r\n" * 99)[:2048], "text file"),
    "russian.chr": (lambda: ("Это не шрифт. " * 99).encode()[:2050], "text file"),
    "photo.jpg": (lambda: photograph("JPEG"), "JPEG"),
    "photo.png": (lambda: photograph("PNG"), "not a grid"),
    "odd.png": (lambda: f.picture(f.dots(PC8)[:-1, :-3]), "125x127 is not a grid"),
    "blank.bmp": (lambda: f.sheet(PC8 & False, kind="BMP"), "not a grid"),
    "records.dat": (padded_records, "no glyphs"),
    "game.exe": (lambda: b"MZ" + f.noise(4094), "program"),
    "cut.64c": (lambda: SET_64C[:258], "cut off"),
    "cut.f08": (lambda: half(f.raw(PC8)), "cut off"),
    "cut.f16": (lambda: half(f.raw(PC16)), "cut off"),
    "cut.bin": (lambda: f.raw(PC16)[:3001], "cut off"),
    "cut.fnt": (lambda: half(b"\x10" + f.raw(PC16)), "cut off"),
    "cut.rom": (lambda: f.c128_rom()[:7000], "too short"),
    **{f"cut{v}.ctm": (lambda v=v: half(f.ctm(v)), "cut off") for v in (4, 5, 8, 9)},
    "cut.psf": (lambda: half(f.psf(2)), "cut off"),
    "cut table.psf": (lambda: f.psf(1)[:-10], "table is cut off"),
    "cut.psf.gz": (lambda: half(f.gzipped(f.psf(2))), "cut off"),
    "cut.bdf": (lambda: half(f.bdf()), "cut off"),
    "cut.png": (lambda: half(f.sheet()), "cut off"),
    "cut.bmp": (lambda: half(f.sheet(kind="BMP")), "cut off"),
    "cut.d64": (lambda: half(f.disk({"SET": SET_64C})), "cut off"),
    "cut.zip": (lambda: half(nested(1)), "cut off"),
    "kanji.bdf": (lambda: f.bdf(codes=range(0x4E00, 0x4E10)), "no glyph that the game"),
    "newer.ctm": (lambda: patched(f.ctm(9), 3, b"\x0a"), "version 10"),
    "loop.d64": (disk_with_link, 'chain of "SET" loops'),
    "off.d64": (lambda: disk_with_link(b"\x63\x00"), "off the disk"),
    "round.d64": (lambda: patched(f.disk({}), DIRECTORY, b"\x12\x01"), "directory loops"),
    "games.d64": (lambda: f.disk({"A": f.noise(900), "B": b"1"}), "no character set"),
    "many.psf": (lambda: patched(f.psf(2), 16, b"\xff" * 4), "4294967295 glyphs"),
    "wide.psf": (lambda: patched(f.psf(2), 28, b"\0\0\0\x7f"), "limit is 64x64"),
    "huge.bdf": (lambda: f.bdf().replace(b"BOX 8 8", b"BOX 99999 99999"), "no size"),
    "huge.png": (lambda: png_claiming(8000, 8000), "limit"),
    "vast.png": (lambda: png_claiming(2**30, 2**30), "limit"),
    "large.bin": (lambda: bytes(MAX_FILE_BYTES + 1), "16 MB"),
    "bomb.gz": (lambda: f.gzipped(bytes(MAX_FILE_BYTES + 1)), "limit of 16 MB"),
    "bomb.zip": (lambda: f.zipped({"a": bytes(2 * MAX_FILE_BYTES + 1)}), "limit of 32 MB"),
    "crowd.zip": (lambda: f.zipped({str(n): b"" for n in range(2001)}), "limit of 2000 files"),
    "deep.zip": (lambda: nested(4), "nested deeper"),
    "bzip2.zip": (lambda: f.zipped({"a": f.raw(PC8)}, zipfile.ZIP_BZIP2), "unpack it first"),
    "icon.bin": (lambda: f.picture(np.zeros((16, 16), np.uint8), "ICO"), "an icon"),
    "screen.seq": (lambda: b"\x93\x05" + b"READY.".ljust(1024), "no glyphs"),
    "screen.bin": (lambda: (bytes(200) + b"\x20" * 800).ljust(1024, b"\1"), "no glyphs"),
    "demo.prg": (lambda: b"\1\x08\x0b\x08\x0a\0\x9e2061\0\0\0".ljust(2050, b"\0"), "program"),
    "stub.bin": (lambda: f.noise(40).ljust(4096, b"\0"), "no glyphs"),
    "ega.cpi": (lambda: b"\xffFONT   " + bytes(15) + f.raw(PC16), "(CPI)"),
    "font.txt": (lambda: b"name: Mine\n\nu+0041:\n    .@.\n    @.@\n", "yaff"),
    "font.hex": (lambda: b"0041:0000000018242442427E424242420000\n", ".hex"),
    "private.bdf": (lambda: f.bdf(PC8[65:91], "private-0", range(193, 219)), "of its own"),
    "shifted.bdf": (lambda: f.bdf(PC8[32:127], codes=range(95)), "of its own"),
    "shifted.f08": (lambda: f.raw(np.roll(PC8, 10, axis=0)), "of its own"),
    "shifted.png": (lambda: f.sheet(np.roll(PC8, 10, axis=0)), "not a grid"),
    "cut.vchar64proj": (lambda: half(f.vchar64()), "cut off"),
    "newer.vchar64proj": (lambda: patched(f.vchar64(), 5, b"\4"), "version 4"),
    "profile.png": (png_with_an_empty_profile, "damaged"),
    "bad.txt": (lambda: b"retro charset 1\norder klingon\n", "line 2"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_bad_file_is_named_with_its_cause(save, name):
    build, cause = FAULTS[name]
    path = save(build(), name)
    for order in (SCREEN, CP437):
        with pytest.raises(RetroError) as caught:
            load_charset(path, order)
        (line,) = str(caught.value).splitlines()
        assert line.startswith(f"{path}: ")
        assert cause in line.removeprefix(str(path))
        assert "--" not in line.removeprefix(str(path))


def test_paths_that_are_no_files(tmp_path):
    with pytest.raises(RetroError, match="folder"):
        load_charset(tmp_path, CP437)
    with pytest.raises(RetroError, match=r"^ega: .*cga, vga, c128, mindmaster"):
        load_charset("ega", CP437)
    with pytest.raises(RetroError, match=r"^a\?b\?: "):
        load_charset("a\nb\0", CP437)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(RetroError, match="not an ordinary file"):
        load_charset(tmp_path / "pipe", CP437)


def mutate(data, dice):
    """Most changes go where formats keep their structure: the ends, and a disk's directory."""
    data = bytearray(data)
    for _ in range(dice.randint(1, 4)):
        start = dice.choice([0, 0, len(data) - 64, DIRECTORY, dice.randrange(len(data) + 1)])
        at = (start + dice.randrange(64)) % (len(data) + 1)
        match dice.randrange(8):
            case 0:
                del data[at:]
            case 1:
                del data[at : at + dice.randint(1, 9)]
            case 2:
                data[at:at] = dice.randbytes(dice.randint(1, 9))
            case _:
                new = dice.choice([b"\0", b"\xff" * 4, b"9", b"-", b"\n", dice.randbytes(1)])
                data[at : at + len(new)] = new
    return bytes(data)


SEEDS = {
    "font.64c": lambda: SET_64C,
    "font.fnt": lambda: b"\x10" + f.raw(PC16),
    "font.rom": f.ibm_rom,
    **{f"font{version}.ctm": lambda version=version: f.ctm(version) for version in (4, 5, 8)},
    "font.d64": lambda: f.disk({"SET": SET_64C}),
    "font.psf": lambda: f.psf(1),
    "font.psfu": lambda: f.psf(2),
    "font.psf.gz": lambda: f.gzipped(f.psf(2)),
    "font.bdf": lambda: f.bdf(PC8[48:91], codes=range(48, 91)),
    "font.vchar64proj": f.vchar64,
    "font.ch8": lambda: f.raw(PC8[32:128]),
    "font.png": f.sheet,
    "font.bmp": lambda: f.sheet(kind="BMP", mode="P"),
    "font.txt": lambda: write_textfont(Charset(PC8, CP437), range(65, 91)).encode(),
    "shrunk.zip": lambda: f.old_zip(SET_64C[:514], 1),
    "imploded.zip": lambda: f.old_zip(SET_64C[:514], 6),
    "font.zip": lambda: nested(2),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", SEEDS)
def test_a_mutated_file_loads_or_raises_only_retro_error(save, name):
    check_mutations(save, SEEDS[name](), name)


def check_mutations(save, data, name, count=60):
    dice = random.Random(name)
    for _ in range(count):
        path = save(mutate(data, dice), name)
        try:
            glyphs = load_charset(path, dice.choice([SCREEN, CP437])).glyphs
        except RetroError as error:
            assert str(error).startswith(f"{path}: ")
            assert str(error).isprintable()
        else:
            assert len(glyphs) == 256
