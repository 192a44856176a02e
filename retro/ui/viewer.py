"""Shows a replay, with pause, step, speed and seek."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from retro.catalog import description_of
from retro.core.keys import key_label
from retro.descriptions.base import Milestone
from retro.engine.reports import with_marks
from retro.replay.player import HURRY, ReplayPlayer, load_replay
from retro.store.replay import Replay
from retro.ui.context import Context
from retro.ui.dialogs.gif import GifDialog
from retro.ui.dialogs.going_back import play_from_replay
from retro.ui.game_picture import game_screen
from retro.ui.host import Ability
from retro.ui.layer import Cell, Layer, Scene
from retro.video.screen import Screen
from retro.views import View
from retro.views.layout.replay_bar import arrival_at, hinted_key_at
from retro.views.screens import Arrival, KeyHint, ReplayBar

SPEEDS = (1, 2, 5, 10, 20, 50, 200, 1000)  # keys a second
NATURAL_SPEED = 5
FASTEST_ANIMATED = 20
WORK_SECONDS = 0.025  # a long seek is done in slices, so that the window keeps answering
JUMPS = {"left": -1, "right": 1, "shift+left": -10, "shift+right": 10}
JUMPS |= {"pageup": -100, "pagedown": 100}
LEVEL_JUMPS = {"tab": 1, "]": 1, "shift+tab": -1, "[": -1}
LAST_MOMENTS = 40, 200  # keys: at least, and at most where they begin with a fight
SCOUT_SECONDS = 0.008
PAUSE, PLAY_ON = KeyHint("Space pause", "space"), KeyHint("P play on", "p")
GIF = KeyHint("G GIF", "g")
WITH_LEVELS = (
    PAUSE,
    KeyHint("←→ step", "right"),
    KeyHint("↑↓ speed", "up"),
    KeyHint("Tab level", "tab"),
    KeyHint("F fight", "f"),
    PLAY_ON,
    GIF,
    KeyHint("Esc leave", "escape"),
)
WITHOUT_LEVELS = (PAUSE, KeyHint("←→", "right"), KeyHint("↑↓", "up"), PLAY_ON, GIF)


class Viewer(Scene):
    """Plays a replay above a bar that shows where it stands."""

    changes_unasked = True

    def __init__(
        self,
        context: Context,
        path: Path | Replay,
        first_key: int = 0,
        *,
        last_moments: bool = False,
        afterwards: Callable[[], Layer] | None = None,  # a dialog to open on leaving
    ) -> None:
        self._context, self._afterwards = context, afterwards
        replay = path if isinstance(path, Replay) else load_replay(path)
        self.player = ReplayPlayer(replay, roms=context.roms)
        self.game = self.player.name
        description = description_of(self.game)
        name = f"seed {replay.seed}" if isinstance(path, Replay) else path.name
        marks = ", ".join(replay.marks)
        self.title = with_marks(f"{description.title} replay: {name}", marks)
        # It runs ahead unseen, to find the milestones and to leave bookmarks on the way.
        self._scout = self.player.twin() if description.has_levels else None
        self._milestones: Sequence[Milestone] = ()
        # A jump that waits for the scout: it gives the key to go to, or None while that is unknown.
        self._jump: Callable[[], int | None] | None = self._last_moments if last_moments else None
        self._font = context.fonts[self.game]
        self.player.set_charset(self._font.charset)
        self._font.listeners.append(self.player.set_charset)
        self.paused = False
        self.speed = NATURAL_SPEED
        self._owed = 0.0  # keys that are due
        self._goal: int | None = first_key or None
        self._told: str | None = None
        hints = WITH_LEVELS if self._scout else WITHOUT_LEVELS
        self._hints = [each for each in hints if each is not GIF or context.host.can(Ability.FILES)]
        self._dragging = False  # whether the mouse button last went down on the bar
        # A seek plays on from an earlier key. This picture stays up until it has arrived.
        self._held: Screen | None = self._live_screen() if self.seeking else None

    @property
    def is_waiting(self) -> bool:
        return (self.paused or self._stopped) and self._is_scouted and not self.seeking

    @property
    def seeking(self) -> bool:
        return self._goal is not None or self._jump is not None

    def key(self, key: str) -> None:
        length = self.player.length
        if key == "space":
            self.paused = not self.paused
        elif key in JUMPS:
            self.paused = self.paused or abs(JUMPS[key]) == 1
            self._seek(self._position + JUMPS[key])
        elif key in ("up", "down", "+", "-"):
            place = SPEEDS.index(self.speed) + (1 if key in ("up", "+") else -1)
            self.speed = SPEEDS[max(0, min(place, len(SPEEDS) - 1))]
        elif key in ("home", "end"):
            self._seek(length if key == "end" else 0)
        elif len(key) == 1 and key in "0123456789":
            self._seek(length * int(key) // 10)
        elif key in LEVEL_JUMPS:
            self._jump = partial(self._next_level, self._position, LEVEL_JUMPS[key])
        elif key in ("f", "F"):
            self._jump = self._last_fight
        elif key in ("p", "P"):
            self.paused = True
            play_from_replay(self._context, self.player.replay, self._position)
        elif key in ("g", "G") and GIF in self._hints:
            self._save_gif()
        elif key in ("escape", "q"):
            self.done, self.next_dialog = True, self._afterwards

    def click(self, cell: Cell) -> None:
        rows, columns = self.player.codes.shape
        line, column = cell[0] - rows, cell[1]
        self._dragging = line == 0
        if self._dragging:
            self.drag(cell)
        elif line == 1 and self._scout:
            if arrival := arrival_at(self._bar, columns, column):
                self._seek(arrival.key)
        elif line > 0 and (key := hinted_key_at(self._bar, columns, column)):
            self.key(key)

    def drag(self, cell: Cell) -> None:
        if self._dragging:
            columns = self.player.codes.shape[1]
            self._seek(round(self.player.length * cell[1] / (columns - 1)))

    def advance(self, seconds: float) -> None:
        player = self.player
        self._scout_ahead()
        playing = not (self.paused or self._stopped) and not self.seeking
        self._owed = self._owed + seconds * self.speed if playing else 0.0
        if playing and self.speed > FASTEST_ANIMATED:
            self._goal = player.position + int(self._owed)
            self._owed %= 1
        elif self._owed >= 1 and player.idle:
            for _ in range(HURRY - 1):
                if player.is_idling:
                    player.step()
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
        return self._held or self._live_screen()

    def _live_screen(self) -> Screen:
        return game_screen(self._context, description_of(self.game), self.player)

    def views(self) -> list[View]:
        return [self._bar]

    def close(self) -> None:
        self._font.listeners.remove(self.player.set_charset)
        self.player.close()
        if self._scout:
            self._scout.close()

    @property
    def _bar(self) -> ReplayBar:
        player, scout = self.player, self._scout
        arrivals = [Arrival(each.key, each.depth) for each in self._milestones if each.depth]
        return ReplayBar(
            state="End" if self._stopped else "Paused" if self.paused else f"{self.speed} keys/s",
            playing=not (self._stopped or self.paused),
            last_key=key_label(player.last_key) if player.last_key and not self._held else "",
            position=self._position,
            length=player.length,
            read_ahead=scout.position if self._jump and scout else None,
            arrivals=arrivals if scout else None,
            hints=self._hints,
        )

    @property
    def _position(self) -> int:
        """The key that was asked for, even while the player is still on its way there."""
        return self._goal if self._held and self._goal is not None else self.player.position

    @property
    def _stopped(self) -> bool:
        return self.player.finished or self.player.problem is not None

    def _save_gif(self) -> None:
        """From here on, or from the start if the replay has ended."""
        first = 0 if self._stopped else self._position
        speed = self.speed / NATURAL_SPEED
        dialog = GifDialog(self._context, self.player.replay, first, speed)
        self._context.dialogs.append(dialog)

    def _seek(self, position: int) -> None:
        self._held = self.screen()
        self._goal, self._jump = max(0, min(position, self.player.length)), None

    def _approach(self, goal: int) -> None:
        if _seek_for(self.player, goal, WORK_SECONDS):
            self._goal = self._held = None

    def _scout_ahead(self) -> None:
        scout = self._scout
        if scout and not scout.finished and (self._jump or self._goal is None):
            _seek_for(scout, scout.length, WORK_SECONDS * 2 if self._jump else SCOUT_SECONDS)
            self._milestones = scout.milestones()
        if self._jump and (key := self._jump()) is not None:
            self._seek(key)

    @property
    def _is_scouted(self) -> bool:
        return not self._scout or self._scout.finished

    def _next_level(self, start: int, way: int) -> int | None:
        arrivals = [each.key for each in self._milestones if each.depth]
        if way > 0:
            otherwise = self.player.length if self._is_scouted else None
            return next((key for key in arrivals if key > start), otherwise)
        if self._scout and self._scout.position < start and not self._is_scouted:
            return None
        # Just after an arrival, it is the one before that is meant.
        grace = 0 if self.paused else 2 * self.speed
        return max((key for key in arrivals if key < start - grace), default=0)

    def _last_fight(self) -> int | None:
        fights = (each.key for each in self._milestones if not each.depth)
        return next(fights, self.player.position) if self._is_scouted else None

    def _last_moments(self) -> int | None:
        latest, earliest = (self.player.length - keys for keys in LAST_MOMENTS)
        fight = self._last_fight()
        return None if fight is None else fight if earliest <= fight <= latest else latest


def _seek_for(player: ReplayPlayer, goal: int, seconds: float) -> bool:
    """Go towards `goal` for so long, and say whether there is no further to go."""
    deadline = time.perf_counter() + seconds
    return all(time.perf_counter() < deadline for _ in player.seeking(goal))
