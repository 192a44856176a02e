"""The page as a host: what the screens show, play and hand to the player."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from retro.browser import keys, links
from retro.browser.bridge import AudioQueue, Page, wait_for
from retro.descriptions.setup import Seed
from retro.errors import RetroError
from retro.ui.host import Ability, Host, SoundDevice
from retro.video.monitor import MAX_SIDE, Monitor
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen

if TYPE_CHECKING:
    from retro.originals.fetching import Transport


class PageHost(Host):
    abilities = ~(Ability.FILES | Ability.QUIT)
    stand_ins = keys.STAND_INS

    def __init__(self, page: Page) -> None:
        if not page.canFillScreen:
            self.abilities &= ~Ability.FULL_SCREEN
        self.monitor = Monitor()
        self.shown: Screen | None = None
        self.drew = False  # whether the last frame changed the picture
        self._page, self._picture = page, page.picture

    def show(self, screen: Screen, look: PictureOptions) -> bool:
        self.shown = screen
        areas = self.monitor.draw(screen, self._size, look)
        for area in areas:
            self._picture.paint(self.monitor.buffer, *map(int, area))
        self.drew = bool(areas)
        return self.drew

    def say(self, sentences: Sequence[str]) -> None:
        self._page.say(" ".join(sentences))

    def set_fullscreen(self, on: bool) -> None:
        self._page.setFullscreen(on)

    def photograph(self, screen: Screen, look: PictureOptions) -> bytes:
        monitor = Monitor()
        monitor.draw(screen, self._size, look)
        pixels = monitor.buffer[..., [2, 1, 0, 3]].tobytes()
        return bytes(wait_for(self._page.encodePicture(pixels, *self._size)).to_bytes())

    def open_sound(self, rate: int) -> SoundDevice:
        return _Loudspeaker(self._page.openSound(rate))

    def hand_over(self, name: str, contents: bytes) -> None:
        self._page.download(name, contents)

    def pick_files(self) -> None:
        self._page.pickFiles()

    def copy_link(self, game: str, seed: Seed) -> None:
        link = links.link_to(self._page.address, game, seed)
        try:
            wait_for(self._page.copy(link))
        except OSError:
            raise RetroError(f"The browser would not copy the link, which is {link}") from None

    def transport(self) -> "Transport":
        from retro.browser.transport import get

        return partial(get, self._page)

    @property
    def _size(self) -> tuple[int, int]:
        picture = self._picture
        shrink = max(picture.width, picture.height, MAX_SIDE) / MAX_SIDE
        return max(int(picture.width / shrink), 1), max(int(picture.height / shrink), 1)


class _Loudspeaker:
    def __init__(self, queue: AudioQueue) -> None:
        self._queue = queue

    def __enter__(self) -> None:
        """The queue itself makes `replace` take over at the sample that `waiting` counted from."""

    def __exit__(self, *exception: object) -> None:
        return

    @property
    def waiting(self) -> int:
        return self._queue.waiting()

    def replace(self, samples: bytes) -> None:
        self._queue.replace(samples)

    def close(self) -> None:
        self._queue.close()
