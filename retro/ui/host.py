"""All that the screens know of the window, the terminal or the page that shows them."""

from collections.abc import Mapping, Sequence
from enum import Flag, auto
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, Protocol

from retro.descriptions.setup import Seed
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen

if TYPE_CHECKING:
    from retro.originals.fetching import Transport


class Ability(Flag):
    """What a host can do. Menus, hotkeys and hints offer only that."""

    NONE = 0
    PICTURES = auto()  # it draws pixels, so it has character sets, tiles and the CRT
    SOUND = auto()
    FILES = auto()  # the player can reach the folders that the program reads and writes
    DROPS = auto()  # a file can be dropped on it
    FULL_SCREEN = auto()
    KEY_RELEASES = auto()  # it knows when a key comes up, so held keys repeat at our pace
    QUIT = auto()
    TRANSFERS = auto()  # in place of FILES, it has its own ways to take a file and to give one
    LINKS = auto()  # a game has an address there
    SPEECH = auto()  # it can pass sentences to a screen reader


class Room(NamedTuple):
    """A size in cells."""

    rows: int
    columns: int


class SoundDevice(Protocol):
    """Plays 16-bit mono samples in the order they are given."""

    def __enter__(self) -> object:
        """Keep the device from taking samples, so that the queue can be rewritten."""

    def __exit__(self, *exception: object) -> None: ...

    @property
    def waiting(self) -> int:
        """The number of samples still to be played."""

    def replace(self, samples: bytes) -> None:
        """Play these in place of those that are waiting."""

    def close(self) -> None: ...


class Host:
    """A host overrides what it can do. It owns the loop, and drives a `Stack` from it."""

    abilities = Ability.NONE
    room: Room | None = None  # for the picture, if the host cannot scale that to fit
    has_all_colors = True  # whether each of a machine's colours can be told from the others
    # For each key that it cannot deliver, one that it can. That acts as the first, unless it is a
    # hotkey itself, and hints name it instead.
    stand_ins: Mapping[str, str] = MappingProxyType({})
    # What its keyboard calls a key or a modifier, such as {"alt": "Cmd"}.
    key_words: Mapping[str, str] = MappingProxyType({})

    def can(self, abilities: Ability) -> bool:
        return abilities in self.abilities

    def show(self, screen: Screen, look: PictureOptions) -> bool:
        """Bring the picture up to date, and say whether it changed."""
        return False

    def say(self, sentences: Sequence[str]) -> None:
        """Add one report to what has been said. It is plain text. Needed for `SPEECH`."""
        raise NotImplementedError

    def set_title(self, title: str) -> None:
        """Another scene has come up. The first one's title is `Stack.scene.title`."""

    def fit_width(self) -> None:
        """The player has made the next picture wider or narrower."""

    def set_fullscreen(self, on: bool) -> None:
        """Needed for `FULL_SCREEN`. Raises `RetroError`."""
        raise NotImplementedError

    def photograph(self, screen: Screen, look: PictureOptions) -> bytes:
        """`screen` as a PNG file of the picture's size. Needed for `PICTURES`."""
        raise NotImplementedError

    def pick_files(self) -> None:
        """Let the player choose files, which then come as if dropped. Needed for `TRANSFERS`."""
        raise NotImplementedError

    def hand_over(self, name: str, contents: bytes) -> None:
        """Give the player a file. Needed for `TRANSFERS`."""
        raise NotImplementedError

    def copy_link(self, game: str, seed: Seed) -> None:
        """Put a game's address on the clipboard. Needed for `LINKS`. Raises `RetroError`."""
        raise NotImplementedError

    def transport(self) -> "Transport | None":
        """How downloads reach the network, if not through sockets."""
        return None

    def open_sound(self, rate: int) -> SoundDevice | None:
        """The device, at so many samples a second, or None if there is none just now."""
        return None
