"""What a machine and a game look like from outside."""

from typing import Literal, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from retro.core.clock import Clock
from retro.core.keys import HeldKeys, KeyBuffer
from retro.video.screen import Screen

MachineName: TypeAlias = Literal["pc", "c128"]


class Sound(Protocol):
    """A note that a machine has started."""

    @property
    def start(self) -> float:
        """The frame at which it begins."""

    def samples(self, rate: int) -> NDArray[np.float32]:
        """The whole note, mono, between -1 and 1."""


class Machine(Protocol):
    """A computer with a text screen, a keyboard and a loudspeaker."""

    clock: Clock
    keys: KeyBuffer
    held: HeldKeys

    @property
    def frame_rate(self) -> float: ...

    @property
    def codes(self) -> NDArray[np.uint8]:
        """A copy of the character codes on display."""

    @property
    def colors(self) -> NDArray[np.uint8]:
        """A copy of their attribute bytes, or of colour RAM."""

    @property
    def cursor(self) -> tuple[int, int] | None: ...

    @property
    def beeps(self) -> int: ...

    def press(self, key: str) -> None:
        """Put a key in the buffer. A key that this keyboard lacks is dropped.

        Raises `ValueError` if `key` is no key's name.
        """

    def screen(self) -> Screen:
        """What the video chip shows at this instant."""

    def take_sounds(self) -> list[Sound]:
        """The notes started since the last call. Only the latest few are kept."""


class Program(Protocol):
    """A game on its machine. The keys it takes decide its course; their timing never does."""

    @property
    def machine(self) -> Machine: ...

    @property
    def rng_state(self) -> int: ...

    def run(self) -> None:
        """Play to the end, from the start or from the point that `restore` set."""

    def snapshot(self) -> bytes | None:
        """The whole state, machine included, or None if it cannot be entered again from here.

        It may be called while the program waits for a key, and from `KeyBuffer.on_take`, where
        it gives the state before that key. Files on the disk are not part of it.
        """

    def restore(self, snapshot: bytes) -> None:
        """Take on a snapshot, before `run`. Raises `RetroError` if it is damaged."""
