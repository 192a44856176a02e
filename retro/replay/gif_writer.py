"""Animated GIFs, written a frame at a time so that a long one needs little memory."""

from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

SHORTEST_MS = 20  # viewers slow down any frame that asks for less
LONGEST_MS = 600_000
_TRAILER = b";"


class GifWriter:
    """Takes pictures of one size as palette numbers, and stores only the part that changed."""

    def __init__(self, file: BinaryIO, palette: NDArray[np.uint8]) -> None:
        self.frames = 0
        self._file = file
        self._palette = palette.tobytes()
        self._shown: NDArray[np.uint8] | None = None
        self._held: NDArray[np.uint8] | None = None
        self._held_ms = 0.0

    def add(self, picture: NDArray[np.uint8], milliseconds: float) -> None:
        if self._held is None or not np.array_equal(picture, self._held):
            if self._held_ms >= SHORTEST_MS:
                self._write_held()
            self._held = picture
        self._held_ms += milliseconds

    def finish(self) -> None:
        self._write_held()
        self._file.write(_TRAILER)

    def _write_held(self) -> None:
        assert self._held is not None
        part, corner = self._held, (0, 0)
        if self._shown is None:
            header, _ = GifImagePlugin.getheader(self._image(part), info={"loop": 0})
            self._file.writelines(header)
        else:
            changed = part != self._shown
            rows, columns = (np.flatnonzero(changed.any(axis)).tolist() or [0] for axis in (1, 0))
            part = part[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            corner = (columns[0], rows[0])
        # A GIF counts in hundredths of a second; what is left over goes to the next frame.
        duration, self._held_ms = self._held_ms // 10 * 10, self._held_ms % 10
        duration = min(max(duration, SHORTEST_MS), LONGEST_MS)
        image = self._image(part)
        self._file.writelines(GifImagePlugin.getdata(image, corner, duration=duration, disposal=1))
        self._shown = self._held
        self.frames += 1

    def _image(self, picture: NDArray[np.uint8]) -> Image.Image:
        image = Image.frombytes("P", (picture.shape[1], picture.shape[0]), picture.tobytes())
        image.putpalette(self._palette)
        return image
