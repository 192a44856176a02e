"""Play both games with the comforts on, and photograph them to docs/images/."""

from pathlib import Path

import numpy as np
from autoplayer.player import Player
from PIL import Image

import retro
from retro.session import Session
from retro.video.monitor import natural_size
from retro.video.panels.overlay import compose

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SCALE = 3
SEED = 48
TILES_SEED, TILES_MOVES = 54, 30
FIGHT_SEED, FIGHT_LEVEL = "s145", 9
DOWN_STAIRS = 0xAF
MOST_KEYS = 80


def photograph(session: Session, name: str) -> None:
    size = natural_size(compose(session.screen(), session.overlay()), SCALE)
    image = Image.fromarray(session.frame(size)).quantize(64)
    image.save(IMAGES / f"comfort-{name}.png", optimize=True)


def press(session: Session, *keys: str) -> None:
    for key in keys:
        session.press(key)


def overlay_text(session: Session) -> str:
    return "\n".join(line for panel in session.overlay() for line in panel.lines)


def find(session: Session, code: int) -> tuple[int, int]:
    row, column = np.argwhere(session.codes[1:23] == code)[0].tolist()
    return row + 1, column


def explore_until(session: Session, words: str) -> None:
    """Press `Z`, and strike whatever comes close, until the overlay has these words."""
    for _ in range(MOST_KEYS):
        session.press("tab" if "is next to you" in overlay_text(session) else "Z")
        if words in overlay_text(session):
            return
    raise SystemExit(f"seed {SEED} no longer leads to {words!r}")


def mag() -> None:
    with retro.start("mag", seed=SEED, assist=True) as session:
        session.set_comfort("more", True)
        press(session, *"Mira", "return")
        explore_until(session, "blow lands")
        photograph(session, "more")
        explore_until(session, "is in view")
        photograph(session, "explore")
        session.set_comfort("panels", True)
        photograph(session, "panels")
        session.set_comfort("panels", False)
        explore_until(session, "> takes you")
        photograph(session, "search")

        press(session, "return", *"wea")
        photograph(session, "commands")
        press(session, "escape", "i", "down", "down", "return")
        photograph(session, "inventory")
        press(session, "escape", "escape", "space")
        session.hover(find(session, DOWN_STAIRS))
        photograph(session, "mouse")


def deep_fight() -> None:
    with retro.start("mag", seed=FIGHT_SEED, level=FIGHT_LEVEL, assist=True) as session:
        session.set_comfort("more", True)
        press(session, *"Mira", "return", "x", "t", "d")
        photograph(session, "aim")
        press(session, "escape", "&")
        photograph(session, "bestiary")
        press(session, "escape", "tab")
        photograph(session, "warning")


def tiles() -> None:
    with retro.start("mag", seed=TILES_SEED, assist=True) as session:
        session.set_comfort("alerts", True)
        player = Player(session)
        player.begin("Mira")
        for _ in range(TILES_MOVES):
            player.make(player.choose())
        session.set_comfort("panels", True)
        picture = session.frame((1600, 900), tiles="builtin", zoom=48)
        Image.fromarray(picture).quantize(128).save(IMAGES / "tiles.png", optimize=True)


def mindmaster() -> None:
    with retro.start("mindmaster", seed=7, assist=True) as session:
        for comfort in ("numbers", "legend", "count"):
            session.set_comfort(comfort, True)
        press(session, "2", "h", "return", "h", "return", "h")
        photograph(session, "hint")
        session.press("h")
        for row in (3, 6, 4):
            session.click(row, 20)
            session.settle()
        photograph(session, "click")
        session.set_comfort("symbols", True)
        session.press("h")
        photograph(session, "symbols")


if __name__ == "__main__":
    mag()
    deep_fight()
    tiles()
    mindmaster()
