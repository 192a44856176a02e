"""All 256 attributes of the CGA. Any key swaps blinking for bright backgrounds, and Esc ends."""

import retro

MODE_PORT, BLINK = 0x3D8, 0x20
ESCAPE = 27


def write(bios, row, column, text, attribute):
    for offset, code in enumerate(text.encode("cp437")):
        bios.int10(ax=0x0200, dx=row << 8 | column + offset)
        bios.int10(ax=0x0900 | code, bx=attribute, cx=1)


def main(bios):
    bios.int10(ax=0x0100, cx=0x2000)  # hide the cursor
    for attribute in range(256):
        background, foreground = divmod(attribute, 16)
        write(bios, 3 + background, 8 + 4 * foreground, f" {attribute:02X} ", attribute)
    write(bios, 21, 8, "Any key: blinking or bright backgrounds    Esc: end", 0x07)

    mode = 0x09  # 80 columns, video on
    while True:
        bios.outb(MODE_PORT, mode)
        if bios.int16(ax=0).ax & 0xFF == ESCAPE:
            return
        mode ^= BLINK


retro.run(main, machine="pc", title="Colour chart")
