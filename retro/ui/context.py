"""What the scenes and dialogs of one host share."""

import itertools
import os
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from retro.catalog import DESCRIPTIONS
from retro.core.program import Sound
from retro.descriptions.base import AnyDescription
from retro.descriptions.setup import Seed
from retro.originals.roms import Roms, load_originals, rom_folders
from retro.ui.given_files.fonts import GameFont
from retro.ui.given_files.tiles import Tiles
from retro.ui.host import Ability, Host
from retro.ui.layer import Layer, Scene
from retro.ui.notices import Notices
from retro.ui.settings.file import SettingsFile
from retro.ui.settings.rows import NEEDS, GameSettings
from retro.ui.speaker import Speaker
from retro.video.picture_options import PictureOptions


class Request(NamedTuple):
    """How a game is to be started."""

    game: str
    seed: Seed | None = None
    level: int | None = None
    new: bool = False


# A game, a replay, the launcher (with a seed or none), or whatever a function builds.
Wanted: TypeAlias = "Request | Path | Seed | Callable[[Context], Scene] | None"


class Context:
    """The player's folders and settings, the loudspeaker, and what is on show."""

    def __init__(
        self,
        home: Path,
        roms: Path | None = None,
        *,
        classic: bool = False,
        mirror: str | None = None,
        **overrides: Any,
    ) -> None:
        """`roms` is read before the usual folders. `overrides` are settings for this run alone."""
        self.home = home
        self.classic = classic
        self.mirror = mirror  # downloads come from here instead of the usual host
        self.notices = Notices()
        self.host = Host()
        self.speaker = Speaker(self.host.open_sound)
        self._given_roms = roms
        self._file = SettingsFile(home, self.notices.warn)
        self.settings = self._file.load(**({"bright_blue": False} if classic else {}) | overrides)
        self.descriptions: dict[str, AnyDescription] = {}
        self.fonts: dict[str, GameFont] = {}
        for description in DESCRIPTIONS.values():
            self.include(description)
        self.tiles = Tiles(self.settings, self.notices)
        self.dialogs: list[Layer] = []
        self.next: Wanted = None  # what is to be shown instead of the present scene
        self.quitting = False

    def attach(self, host: Host) -> None:
        self.host, self.speaker = host, Speaker(host.open_sound)
        self.tiles.can_be_drawn = host.can(Ability.PICTURES)

    def offers(self, name: str) -> bool:
        """Whether the host can do what a setting or a hotkey's action needs."""
        return self.host.can(NEEDS.get(name, Ability.NONE))

    def include(self, description: AnyDescription) -> GameFont:
        """Make room for a program. Only the catalog's have their settings remembered."""
        name = description.name
        self.descriptions[name] = description
        self.settings.games.setdefault(name, GameSettings())
        self.fonts[name] = GameFont(description, self.settings, self.notices)
        return self.fonts[name]

    @cached_property
    def roms(self) -> Roms:
        """The player's originals, read when a game first needs them."""
        roms = load_originals(self._given_roms, *rom_folders(self.home))
        for problem in roms.problems:
            self.notices.warn(problem)
        return roms

    def reread_roms(self) -> None:
        vars(self).pop("roms", None)

    @property
    def look(self) -> PictureOptions:
        return self.settings.look

    def sound(self, notes: Sequence[Sound], now: float, frame_rate: float) -> None:
        """Play a machine's `notes`, given its clock."""
        if not self.settings.mute:
            # Squared, so that equal steps of the setting sound about equal.
            self.speaker.play(notes, now, frame_rate, (self.settings.volume / 100) ** 2)

    def ask_for_file(self, chooser: Layer) -> None:
        """Open our `chooser`, unless the host has one of its own."""
        if self.host.can(Ability.TRANSFERS):
            self.pick_files()
        else:
            self.dialogs.append(chooser)

    def pick_files(self) -> None:
        for dialog in self.dialogs:
            dialog.done = True
        self.host.pick_files()

    def hand_over(self, name: str, contents: bytes) -> None:
        self.host.hand_over(name, contents)
        self.notices.tell(f"{name} is among your downloads")

    def new_picture(self, suffix: str) -> Path:
        """A free name for a screenshot or a GIF."""
        folder, stem = self.home / "screenshots", f"{datetime.now():%Y-%m-%d-%H%M%S}"
        paths = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def watch_files(self, now: float) -> None:
        """Reload what an artist has changed."""
        for font in self.fonts.values():
            font.watch(now)
        self.tiles.watch(now)

    def save_settings(self) -> None:
        self._file.save(self.settings)
