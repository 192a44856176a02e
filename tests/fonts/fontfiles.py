"""Font files for the tests, laid out byte by byte without the code under test."""

import gzip
import io
import struct
import tempfile
import zipfile
import zlib
from pathlib import Path

import numpy as np
from d64 import DiskImage
from PIL import Image

from retro.video.builtin import builtin_charset
from retro.video.charset import Order
from retro.video.codepages import UNICODE

SCREEN, CP437 = Order.SCREEN_CODE, Order.CP437
LETTER_A = {SCREEN: 1, CP437: 65}
PEG, CORNER = 81, 0xC9


def restyled(name):
    """A built-in set made bolder, so that its glyphs can be told from those filled in."""
    ours = builtin_charset(name)
    glyphs = ours.glyphs.copy()
    glyphs[:, :, :-1] |= ours.glyphs[:, :, 1:]
    if ours.order is SCREEN:
        glyphs[128:] = ~glyphs[:128]
    return glyphs


COMMODORE, PC8, PC16 = restyled("c128"), restyled("cga"), restyled("vga")
PC14 = PC16[:, 1:15]
# As in ISO 8859, letters stand where CP437 has its lines.
LATIN = PC16.copy()
LATIN[160:] = np.concatenate([PC16[97:123], PC16[65:91]] * 2)[:96]
# Commodore's second set: small letters first, and capitals in place of the pegs and arcs.
TWO_CASES = COMMODORE.copy()
TWO_CASES[1:27], TWO_CASES[65:91] = PC8[97:123], COMMODORE[1:27]
TWO_CASES[128:] = ~TWO_CASES[:128]


def raw(*sets):
    return b"".join(np.packbits(glyphs, axis=2).tobytes() for glyphs in sets)


def c128_rom():
    c64_mode = builtin_charset("mindmaster").glyphs
    return raw(c64_mode, TWO_CASES, COMMODORE, TWO_CASES)


def ibm_rom():
    monochrome = np.pad(PC14, ((0, 0), (0, 2), (0, 0)))
    return raw(monochrome[:, :8], monochrome[:, 8:], builtin_charset("cga").glyphs, PC8)


def ctm(version, glyphs=COMMODORE[:64]):
    last, cells = len(glyphs) - 1, 40 * 25
    if version == 4:
        head = struct.pack("<6xH3xHH5x", last, 40, 25)
        return b"CTM\x04" + head + raw(glyphs) + bytes(len(glyphs) + cells)
    if version == 5:
        head = struct.pack("<6xH4xHH", last, 40, 25)
        return b"CTM\x05" + head + raw(glyphs) + bytes(len(glyphs) + 2 * cells)
    settings = bytes({6: 6, 7: 8, 8: 10, 82: 10, 9: 15}[version])
    blocks = b"\xda\xb0" + struct.pack("<H", last) + raw(glyphs)
    blocks += b"\xda\xb1" + bytes(len(glyphs))
    blocks += b"\xda\xb2" + struct.pack("<HH", 40, 25) + bytes(2 * cells)
    return b"CTM" + bytes([version]) + settings + blocks


def vchar64(glyphs=COMMODORE):
    return b"VChar\3" + struct.pack("<5xH19x", len(glyphs)) + raw(glyphs) + bytes(256 + 1000)


def psf(version, glyphs=PC16, characters=UNICODE[CP437]):
    """`characters` has each glyph's entry in the table, or is None for no table."""
    count, height, width = glyphs.shape
    listed = characters is not None
    if version == 1:
        head = bytes([0x36, 0x04, (count == 512) + 2 * listed, height])
        table = b"".join(each.encode("utf-16-le") + b"\xff\xff" for each in characters or "")
    else:
        size = len(raw(glyphs[:1]))
        head = struct.pack("<8I", 0x864AB572, 0, 32, listed, count, size, height, width)
        table = b"".join(each.encode() + b"\xff" for each in characters or "")
    return head + raw(glyphs) + table


def bdf(glyphs=PC8, registry="ISO10646-1", codes=None):
    """Each glyph cropped to its ink, as most BDF fonts are."""
    codes = codes or [ord(character) for character in UNICODE[CP437]]
    _, height, width = glyphs.shape
    text = f"STARTFONT 2.1\nFONT -x-y-medium-r-normal--8-80-72-72-c-80-{registry}\nSIZE 8 72 72\n"
    text += f"FONTBOUNDINGBOX {width} {height} 0 -1\nCHARS {len(codes)}\n"
    for code, glyph in zip(codes, glyphs, strict=False):
        ys, xs = np.nonzero(glyph)
        text += f"STARTCHAR c{code}\nENCODING {code}\nDWIDTH {width} 0\n"
        if len(ys):
            ink = glyph[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
            text += f"BBX {ink.shape[1]} {len(ink)} {xs.min()} {height - 2 - ys.max()}\nBITMAP\n"
            text += "".join(np.packbits(row).tobytes().hex() + "\n" for row in ink)
        else:
            text += "BBX 0 0 0 0\nBITMAP\n"
        text += "ENDCHAR\n"
    return (text + "ENDFONT\n").encode()


def dots(glyphs, across=16):
    return np.block([list(glyphs[row : row + across]) for row in range(0, len(glyphs), across)])


def picture(pixels, kind="PNG", mode=None):
    image, file = Image.fromarray(pixels), io.BytesIO()
    (image.convert(mode) if mode else image).save(file, kind)
    return file.getvalue()


def sheet(glyphs=PC8, ink=(255, 255, 255), paper=(0, 0, 0), kind="PNG", mode=None, across=16):
    pixels = np.where(dots(glyphs, across)[..., None], ink, paper).astype(np.uint8)
    return picture(pixels, kind, mode)


def disk(files, kind="d64"):
    """An image written by the d64 package."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"disk.{kind}")
        DiskImage.create(kind.replace("d71", "d64"), path, b"TEST", b"01")
        if kind == "d71":  # it can fill one but not format one, so add a second side
            path.write_bytes(path.read_bytes() + bytes(174848))
        with DiskImage(path, mode="w") as image:
            for track in range(36, 71) if kind == "d71" else ():
                free = 0 if track == 53 else image.max_sectors(track)
                image.bam.set_entry(track, free, ("1" * free).ljust(24, "0"))
            for name, data in files.items():
                with image.path(name.encode()).open("w", ftype="prg") as file:
                    file.write(data)
        return path.read_bytes()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return file.getvalue()


def old_zip(data, method):
    """One file, shrunk (1) or imploded (6) in the plainest way that the method allows."""
    fields = _shrunk(data) if method == 1 else _imploded(data)
    bits = "".join(f"{value:0{width}b}"[::-1] for value, width in fields)
    stored = bytearray(
        zipped({"OLD": int(bits[::-1], 2).to_bytes(len(bits) // 8 + 1, "little")}, 0)
    )
    for at in (8, stored.rindex(b"PK\x01\x02") + 10):
        struct.pack_into("<H", stored, at, method)
        struct.pack_into("<I", stored, at + 6, zlib.crc32(data))
        struct.pack_into("<I", stored, at + 14, len(data))
    return bytes(stored)


def _shrunk(data):
    codes, free, width, run = {}, list(range(8191, 256, -1)), 9, data[0]
    for byte in [*data[1:], None]:
        if (run, byte) in codes:
            run = codes[run, byte]
            continue
        while run >> width:
            yield from ((256, width), (1, width))
            width += 1
        yield run, width
        if not free:
            yield from ((256, width), (2, width))
            prefixes = {prefix for prefix, _ in codes}
            codes = {key: code for key, code in codes.items() if code in prefixes}
            free = sorted(set(range(257, 8192)) - set(codes.values()), reverse=True)
            if run in free:  # the next entry hangs on a freed code, so it is never used
                codes[run, -1], run = free.pop(), byte
                continue
        codes[run, byte], run = free.pop(), byte


def _imploded(data):
    def symbol(number):
        return int(f"{63 - number:06b}"[::-1], 2), 6

    yield from ((byte, 8) for byte in b"\x03\xf5\xf5\xf5\xf5" * 2)  # every code has six bits
    at = 0
    while at < len(data):
        earlier = data.rfind(data[at : at + 5], max(at - 4096, 0), at + 4)
        if 0 <= earlier < at <= len(data) - 5:
            high, low = divmod(at - earlier - 1, 64)
            yield from ((0, 1), (low, 6), symbol(high), symbol(5 - 2))
            at += 5
        else:
            yield from ((1, 1), (data[at], 8))
            at += 1


def gzipped(data):
    return gzip.compress(data, 1, mtime=0)


def noise(size, seed=1):
    return np.random.default_rng(seed).bytes(size)


SET_64C = b"\x00\x38" + raw(COMMODORE)
