"""The words and letters that a game is shown in. They never change its course."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from retro.originals.roms import Roms, load_originals
from retro.video.builtin import builtin_charset
from retro.video.charset import Charset

PathLike: TypeAlias = str | os.PathLike[str]
RomsSource: TypeAlias = Roms | PathLike | Iterable[PathLike] | None
CharsetSource: TypeAlias = Charset | PathLike | None


class Looks(NamedTuple):
    """The player's copies of the originals, and the font that the player has chosen."""

    roms: Roms | None = None
    charset: Charset | None = None

    def charset_over(self, original: Charset | None, builtin: str) -> Charset:
        """The chosen font with its gaps filled from `original`; else that; else our own set."""
        if self.charset:
            from retro.fonts.fitting import laid_over

            return laid_over(self.charset, original)
        return original or builtin_charset(builtin)


def find_roms(source: RomsSource) -> Roms | None:
    if source is None or isinstance(source, Roms):
        return source
    folders = [source] if isinstance(source, str | os.PathLike) else source
    return load_originals(*map(Path, folders))
