"""The map of the 64 KB address space, as the video chip sees it."""

SIZE = 0x10000

ROWS = 25
COLUMNS = 40
CELLS = ROWS * COLUMNS

SCREEN_RAM = 0x0400
BASES_SHADOW = 0x0A2C  # 2604: each interrupt copies it to BASES
CHARACTER_ROM = 0x1000
BASES = 0xD018  # the high four bits place the screen, bits 1-3 the character set
BORDER = 0xD020
BACKGROUND = 0xD021
COLOR_RAM = 0xD800

POWER_ON_BASES = 0x14
