"""All that the store, the window and the commands know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from retro.assist.base import Assistant, ComfortKey, Switch
from retro.core.disk import Disk
from retro.core.program import Program
from retro.descriptions.card import Card
from retro.descriptions.looks import CharsetSource, Looks
from retro.descriptions.setup import Setup
from retro.errors import RetroError
from retro.originals.roms import Roms
from retro.video.charset import Charset, Order
from retro.video.tiles.view import TileMap
from retro.views import View

if TYPE_CHECKING:
    from retro.observation.base import Observation

ProgramT = TypeVar("ProgramT", bound=Program)


class ScoreTable(NamedTuple):
    """A game's own list of high scores."""

    title: str
    file: str  # in the game's folder


class MachineKind(NamedTuple):
    """What fonts, palettes and monitors must fit."""

    name: str
    order: Order
    chip: str  # as in `Display.palette`
    blink_frames: int = 0  # if a waiting program's picture changes only at multiples of this


PC = MachineKind("pc", Order.CP437, "cga", blink_frames=8)
C128 = MachineKind("c128", Order.SCREEN_CODE, "vic-ii")


class Milestone(NamedTuple):
    """A moment worth going back to: an arrival on a level, or the start of the latest fight."""

    key: int  # keys played by then
    label: str
    depth: int | None = None  # None for a fight


class FatalFight(Milestone):
    """The start of the latest fight, if the hero has died in it."""


class Hotkey(NamedTuple):
    """What the window's keys for an action are, until the player binds others."""

    label: str
    keys: Sequence[str]


class KeyRules(NamedTuple):
    """How the window treats a game's keys."""

    # The key pressed, and the key that the game gets, until the player binds them otherwise.
    bindings: Mapping[str, str] = MappingProxyType({})
    # With the comforts on, a second press of these chooses from a menu or accepts a risk.
    never_repeated: frozenset[str] = frozenset()
    # Controller buttons that act as other keys. With None, a controller does not play the game.
    buttons: Mapping[str, str] | None = None
    # The keys that get a button on a touch screen, with the button's label.
    touch: Mapping[str, str] = MappingProxyType({})
    # The hotkeys that switch comforts, by the comfort's name.
    comforts: Mapping[str, Hotkey] = MappingProxyType({})

    def with_comforts(self, keys: Sequence[ComfortKey], switches: Sequence[Switch]) -> "KeyRules":
        hotkeys = {each.name: Hotkey(each.label, each.hotkeys) for each in switches if each.hotkeys}
        return self._replace(never_repeated=frozenset(each.key for each in keys), comforts=hotkeys)


class Description(ABC, Generic[ProgramT]):
    """A game. To add one, subclass this and list it in `retro.catalog`."""

    name: str  # its command, its folder in the home, and its section of the settings
    title: str
    machine: MachineKind
    card: Card
    builtin_charset: str  # the name of the set that stands in for its original one
    keys = KeyRules()
    has_dos_seeds = False  # whether `s7` is another game than `7`
    has_levels = False  # whether `--level` means anything
    has_tiles = False  # whether it has a map for `tile_map` to give
    has_rounds = False  # whether its program reports rounds, for a win record
    save_file: str | None = None  # what the game's own save command writes
    score_table: ScoreTable | None = None
    winning_replay: Path | None = None  # for the launcher to show
    side_comfort: str | None = None  # the one that puts panels beside the picture
    color_comfort: str | None = None  # the one that shows what `color_marks` gives
    window_comforts: frozenset[str] = frozenset()  # on in the window until the player says no

    @property
    @abstractmethod
    def rules_version(self) -> int:
        """Goes up when the same seed and keys would give another game."""

    @abstractmethod
    def build(self, start: Setup, disk: Disk, looks: Looks) -> ProgramT:
        """The program as it is launched, not yet run."""

    @abstractmethod
    def set_charset(self, program: ProgramT, looks: Looks) -> None:
        """Change the letters of a program at any moment."""

    def original_charset(self, roms: Roms) -> Charset | None:
        """The set that it was made with, if the player has a copy."""
        return None

    def charset(self, looks: Looks) -> Charset:
        """The glyphs that it is shown in."""
        return looks.charset_over(self.original_charset(looks.roms or Roms()), self.builtin_charset)

    def load_rest(self) -> None:
        """Import what its first picture has done without, before the player's keys need it."""
        return

    def assistant(self, program: ProgramT) -> Assistant:
        """The comforts, for a program that has not started yet."""
        return Assistant()

    def clone(self, original: ProgramT, start: Setup, disk: Disk, looks: Looks) -> ProgramT | None:
        """A program at the same point, not yet run. None if its keys must be played to get one."""
        return None

    def clone_assistant(
        self, assistant: Assistant, original: ProgramT, clone: ProgramT
    ) -> Assistant | None:
        """What the player has in mind, for a clone at the same key. None if that cannot be had."""
        return deepcopy(assistant, {id(original): clone})

    def tile_map(self, program: ProgramT, assistant: Assistant | None = None) -> TileMap | None:
        """The map on the screen as the names of sprites, or None. Asking changes nothing."""
        return None

    def observe(self, program: ProgramT, assistant: Assistant) -> "Observation":
        """What the player knows. Asking changes nothing."""
        raise RetroError(f"{self.title}: only the games can be observed")

    def mark_messages_read(self, program: ProgramT) -> None:
        """The player gives a key or click, so what has been said until now is no longer new."""
        return

    def color_marks(self, program: ProgramT) -> Sequence[View]:
        """Symbols to lay over the screen where colour alone tells things apart."""
        return ()

    def progress(self, program: ProgramT) -> str:
        """A few words on how far the game has come, or none. Asking changes nothing."""
        return ""

    def deepest(self, program: ProgramT) -> int:
        """The deepest level so far; 0 in a game without levels."""
        return 0

    def moment(self, program: ProgramT) -> str:
        """This very moment as a player would remember it, such as "Level 4, 18 Hp"."""
        return ""

    def marks(self, program: ProgramT) -> list[str]:
        """What the program knows of that sets this game apart from an honest one."""
        return []

    def second_chances(self, program: ProgramT) -> int:
        """Those that its own save has told it of."""
        return 0

    def marks_by_keys(self, level: int, key_names: bytes) -> list[str]:
        """The same without playing, from the first level and the keys with spaces between."""
        return []

    def milestones(self, program: ProgramT) -> Sequence[Milestone]:
        """Those so far, in order. If it was stored before it kept any, the first has no label."""
        return ()

    def last_command(self, program: ProgramT) -> int | None:
        """The keys that had been played when the latest command that took time began."""
        return None

    def pause_key(self, program: ProgramT) -> str | None:
        """If it has paused after a message and offers no choice, the key that goes on."""
        return None

    def last_key(self, program: ProgramT) -> str | None:
        """If its fate is sealed, a key that takes the game on towards its end."""
        return None

    def is_death(self, fate: str) -> bool:
        return False

    def is_win(self, fate: str) -> bool:
        """Of a quest. The fate may have marks after it."""
        return False

    def shared_file(self, name: str, data: bytes, setup: Setup, at_launch: bool) -> bytes | None:
        """As much of a file that it has read as its play depends on; None if that is nothing."""
        return data

    def arrival_work(self, program: ProgramT) -> int:
        """How long its arrivals so far take to play, in keys. It is asked after every key."""
        return 0

    def is_idling(self, program: ProgramT, key: str) -> bool:
        """Whether `key` would only let a quiet turn pass, which a replay may hurry through."""
        return False

    def summary_lists(self, program: ProgramT) -> Mapping[str, Sequence[str]]:
        """More for the summary of a finished game, by heading."""
        return {}

    def name_place(self, program: ProgramT) -> tuple[int, int] | None:
        """The cell where the player's name is to be typed, while none of it has been."""
        return None

    def chosen_name(self, program: ProgramT) -> str:
        """The name that the player has given there, if any."""
        return ""

    def guard(self, program: ProgramT, key: str) -> str | None:
        """Why the window must keep `key` from the waiting game, if it would ruin the game."""
        return None

    def score_lines(self, data: bytes) -> list[str]:
        """The contents of `score_table`'s file, as lines of up to 74 characters."""
        return []

    def find_charset(self, source: CharsetSource) -> Charset | None:
        """A font file, a built-in set's name or a loaded set, as this game's machine needs it."""
        order = self.machine.order
        if source is None or (isinstance(source, Charset) and source.order is order):
            return source
        from retro.fonts.loading import load_charset

        return load_charset(source, order)


AnyDescription: TypeAlias = Description[Any]
