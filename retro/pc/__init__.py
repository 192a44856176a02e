"""An IBM PC with a colour/graphics adapter, as a text-mode program sees it."""

from retro.pc.bios import Bios, Registers

__all__ = ["Bios", "Registers"]
