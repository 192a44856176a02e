"""An NTSC Commodore 128 in 40 columns: VIC-II text mode, the screen editor, SID and BASIC 7.0."""

from retro.c128.basic import Basic, BasicError, Number, Tab
from retro.c128.machine import C128

__all__ = ["C128", "Basic", "BasicError", "Number", "Tab"]
