"""VChar64 projects (`.vchar64proj`), versions 1 to 3. Colours and the map are passed over."""

from construct import Byte, Bytes, Const, ConstructError, Int16ul, Padding, Struct, this

from retro.files.reading import FormatError
from retro.fonts.font import SET_SIZE, Font, choose_set, unpack_glyphs
from retro.fonts.options import CharsetOptions
from retro.fonts.orders import detect_order, in_order
from retro.video.charset import Order

_NEWEST = 3
_PROJECT = Struct(
    Const(b"VChar"),
    "version" / Byte,
    "colours_and_mode" / Padding(5),
    "count" / Int16ul,
    "tiles_and_map_settings" / Padding(19),
    "glyphs" / Bytes(this.count * 8),
)


def read_vchar64(data: bytes, options: CharsetOptions) -> Font:
    choose_set(1, options.index)
    try:
        project = _PROJECT.parse(data)
    except ConstructError:
        raise FormatError("the VChar64 project is cut off") from None
    if not 1 <= project.version <= _NEWEST:
        raise FormatError(f"this is VChar64 version {project.version}; retro reads 1 to {_NEWEST}")
    glyphs = unpack_glyphs(project.glyphs, 8)[:SET_SIZE]
    order = options.order or detect_order(glyphs) or Order.SCREEN_CODE
    return in_order("VChar64 project", glyphs, order)
