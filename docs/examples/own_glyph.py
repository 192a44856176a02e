import retro

GHOST = (0x3C, 0x7E, 0xDB, 0xFF, 0xFF, 0xFF, 0xDB, 0x99)  # a byte for each row of dots


def main(basic):
    basic.bload(retro.load_charset("c128", "screencode"), 8192)  # a whole set, copied to memory
    for row, dots in enumerate(GHOST):
        basic.poke(8192 + row, dots)  # over its first glyph, which is that of @
    basic.poke(2604, 24)  # show the set at 8192
    basic.print("boo @@@")
    basic.getkey()


retro.run(main, machine="c128")
