"""A player who only presses `Z`, searches where told, fights, and presses `>`.

It goes by the screen and the overlay alone.
"""

import numpy as np

import retro

WAYS = {
    (-1, 0): "k", (0, 1): "l", (1, 0): "j", (0, -1): "h",
    (-1, 1): "u", (1, 1): "n", (1, -1): "b", (-1, -1): "y",
}  # fmt: skip
OBSTACLES = " ═║╔╗╚╝╤╢╧╟█╬"
FACE = 2
PATIENCE = 3000  # decisions on one level; a script that needs more is stuck


def begin(seed, **more):
    session = retro.start("mag", seed=seed, assist=True, **more)
    if "Level:" not in session.text() and "More" not in session.text():
        session.press("A")
        session.press("return")
    return session


def remark(session):
    return "".join(p.lines[0].strip() for p in session.overlay() if p.row == 24 and p.column == 0)


def row(session, number):
    return bytes(session.codes[number]).decode("cp437")


def foe_key(session):
    """The key that strikes a monster next to the hero."""
    codes = session.codes
    [[y, x]] = np.argwhere(codes[1:23] == FACE) + np.array([1, 0])
    near = {(dy, dx): bytes([codes[y + dy, x + dx]]).decode("cp437") for dy, dx in WAYS}
    for (dy, dx), key in WAYS.items():
        clear = not (dy and dx) or (near[dy, 0] not in OBSTACLES and near[0, dx] not in OBSTACLES)
        if near[dy, dx].isascii() and near[dy, dx].isalpha() and clear:
            return key
    return None


def play_level(session, before_leaving=lambda: None):
    """Play until the level changes. Gives "descended", "died" or "stuck"."""
    level, uncovered = row(session, 23)[:11], False
    for _ in range(PATIENCE):
        top, told = row(session, 0), remark(session)
        if "You die." in top:
            return "died"
        if "=-More-=" in top:
            session.press("space")
        elif row(session, 23)[:11] != level:
            return "descended"
        elif key := foe_key(session):
            session.press(key)
        elif "Search here" in told:
            for key in "10s":
                session.press(key)
        elif ("takes you to the stairs" in told and "trap" not in told) or uncovered:
            if not uncovered:
                before_leaving()
            uncovered = "confused" not in told
            session.press(">" if uncovered else "Z")
        else:
            session.press("Z")
    return "stuck"
