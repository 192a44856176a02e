"""The map of the 64 KB address space, as the video chip sees it."""

SIZE = 0x10000

ROWS = 25
COLUMNS = 40
CELLS = ROWS * COLUMNS

JIFFIES = range(160, 163)  # the high byte first
GRAPHICS_MODE = 0xD8  # 216: with HANDS_OFF in it, the interrupt leaves the VIC-II alone
SCREEN_RAM = 0x0400
BASES_SHADOW = 0x0A2C  # 2604: each interrupt copies it to BASES
CHARACTER_ROM = 0x1000
LOWER_CASE_ROM = 0x1800
REGISTERS = 0xD000
CONTROL_1 = 0xD011
RASTER = 0xD012
CONTROL_2 = 0xD016
BASES = 0xD018  # the high four bits place the screen, bits 1-3 the character set
BORDER = 0xD020
BACKGROUND = 0xD021  # the first of four
KEY_LINES = 0xD02F
COLOR_RAM = 0xD800

HANDS_OFF = 0xFF
DISPLAY_ON, BITMAP_ON, EXTENDED_BACKGROUND, RASTER_BIT_8 = 0x10, 0x20, 0x40, 0x80  # in CONTROL_1
MULTICOLOR = 0x10  # in CONTROL_2
LOWER_CASE = 0x02  # in BASES

POWER_ON_BASES = 0x14
