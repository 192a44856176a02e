import random

import retro


def main(basic):
    while basic.get() is None:
        basic.print(random.choice("╱╲"), newline=False)
        basic.sleep(0.005)


retro.run(main, machine="c128")
