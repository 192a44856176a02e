"""From cells to pictures: character sets, the blitter, palettes, scaling and the CRT."""
