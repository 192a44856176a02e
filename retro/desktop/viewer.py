"""A replay in the window, with pause, step, speed and seek."""

import time
from pathlib import Path

from retro.catalog import description_of
from retro.core.keys import key_label
from retro.desktop.context import Context
from retro.desktop.layer import Cell, Scene
from retro.replay.player import ReplayPlayer, load_replay
from retro.video.panels.panel import Panel
from retro.video.panels.theme import theme_of
from retro.video.screen import Screen

SPEEDS = (1, 2, 5, 10, 20, 50, 200, 1000)  # keys a second
NATURAL_SPEED = 5
FASTEST_ANIMATED = 20
WORK_SECONDS = 0.025  # a long seek is done in slices, so that the window keeps answering
JUMPS = {"left": -1, "right": 1, "shift+left": -10, "shift+right": 10}
JUMPS |= {"pageup": -100, "pagedown": 100}
HELP = {
    80: "Space pause  ←→ PgUp PgDn step  0-9, click seek  ↑↓ speed  G save GIF  Esc leave",
    40: "Space pause  ←→ step  ↑↓ speed  G GIF",
}


class Viewer(Scene):
    """Plays a replay above a bar that shows where it stands."""

    def __init__(self, context: Context, path: Path, first_key: int = 0) -> None:
        self._context = context
        self.player = ReplayPlayer(load_replay(path), roms=context.roms)
        self.game = self.player.name
        self.title = f"{description_of(self.game).title} replay: {path.name}"
        self._font = context.fonts[self.game]
        self.player.set_charset(self._font.charset)
        self._font.listeners.append(self.player.set_charset)
        self.paused = False
        self.speed = NATURAL_SPEED
        self._owed = 0.0  # keys that are due
        self._goal: int | None = first_key or None
        self._told: str | None = None

    @property
    def seeking(self) -> bool:
        return self._goal is not None

    def key(self, key: str) -> None:
        length = self.player.length
        if key == "space":
            self.paused = not self.paused
        elif key in JUMPS:
            self.paused = self.paused or abs(JUMPS[key]) == 1
            self._seek((self.player.position if self._goal is None else self._goal) + JUMPS[key])
        elif key in ("up", "down", "+", "-"):
            place = SPEEDS.index(self.speed) + (1 if key in ("up", "+") else -1)
            self.speed = SPEEDS[max(0, min(place, len(SPEEDS) - 1))]
        elif key in ("home", "end"):
            self._seek(length if key == "end" else 0)
        elif len(key) == 1 and key in "0123456789":
            self._seek(length * int(key) // 10)
        elif key in ("g", "G"):
            self._save_gif()
        elif key in ("escape", "q"):
            self.done = True

    def click(self, cell: Cell) -> None:
        rows, columns = self.player.screen().codes.shape
        if cell[0] >= rows:
            self._seek(round(self.player.length * cell[1] / (columns - 1)))

    def advance(self, seconds: float) -> None:
        player = self.player
        playing = not (self.paused or self._stopped) and not self.seeking
        self._owed = self._owed + seconds * self.speed if playing else 0.0
        if playing and self.speed > FASTEST_ANIMATED:
            self._goal = player.position + int(self._owed)
            self._owed %= 1
        elif self._owed >= 1 and player.idle:
            player.feed()
            self._owed = 0.0
        if self._goal is not None:
            self._approach(self._goal)
        haste = max(1.0, self.speed / NATURAL_SPEED) if self.speed <= FASTEST_ANIMATED else 1.0
        player.tick(seconds * player.frame_rate * haste)
        notes = player.take_sounds()
        if haste == 1:
            self._context.sound(notes, player.now, player.frame_rate)
        if player.problem and player.problem != self._told:
            self._context.notices.warn(player.problem)
        self._told = player.problem

    def screen(self) -> Screen:
        screen = self.player.screen()
        if description_of(self.game).has_tiles:
            return self._context.tiles.shown_on(screen, self.player.tile_map)
        return screen

    def panels(self, screen: Screen) -> list[Panel]:
        player, theme = self.player, theme_of(screen)
        rows, columns = screen.codes.shape
        state = "End" if self._stopped else "Paused" if self.paused else f"{self.speed} keys/s"
        place = f"{player.position:,}/{player.length:,} "
        last = key_label(player.last_key) if player.last_key else ""
        status = f" {state:<12} {last}".ljust(columns - len(place)) + place
        done = columns * player.position // player.length if player.length else columns
        hint = HELP[80 if columns >= 80 else 40].center(columns)
        return [
            Panel(rows, 0, [status], theme.text, theme.paper),
            Panel(rows, 0, [status[:done]], theme.chosen_ink, theme.chosen_paper),
            Panel(rows + 1, 0, [hint], theme.faint, theme.chosen_ink),
        ]

    def close(self) -> None:
        self._font.listeners.remove(self.player.set_charset)
        self.player.close()

    @property
    def _stopped(self) -> bool:
        return self.player.finished or self.player.problem is not None

    def _save_gif(self) -> None:
        """From here on, or from the start if the replay has ended."""
        from retro.desktop.dialogs.gif import GifDialog  # which loads Pillow

        first = 0 if self._stopped else self.player.position
        speed = self.speed / NATURAL_SPEED
        dialog = GifDialog(self._context, self.player.replay, first, speed)
        self._context.dialogs.append(dialog)

    def _seek(self, position: int) -> None:
        self._goal = max(0, min(position, self.player.length))

    def _approach(self, goal: int) -> None:
        player = self.player
        if goal < player.position:
            player.seek(goal)
        deadline = time.monotonic() + WORK_SECONDS
        while player.position < goal and not self._stopped and time.monotonic() < deadline:
            player.step()
        player.take_sounds()  # what is skipped is not heard
        if player.position >= goal or self._stopped:
            self._goal = None
