"""How the player wants the picture drawn."""

from dataclasses import dataclass

from retro.video.palettes import check_names

STRENGTHS = (25, 50, 75, 100, 125, 150)


@dataclass(frozen=True)
class PictureOptions:
    """The player's choices about the picture."""

    crt: bool = False
    tube: str = "color"  # one of `tubes.TUBES`
    palette: str | None = None  # None, or another chip's palette, means the chip's default
    border: bool = True
    square_pixels: bool | None = None  # None leaves it to the character set
    strength: int = 100  # of the CRT's scanlines and mask, in per cent
    curved: bool = False  # whether the CRT has a curved, faintly lit face with round corners
    bright_blue: bool = False  # whether the CGA's dark blue is brightened

    def __post_init__(self) -> None:
        check_names(self.palette, self.tube)
        if not 0 <= self.strength <= STRENGTHS[-1]:
            raise ValueError(f"a strength is 0 to {STRENGTHS[-1]} per cent, not {self.strength}")
