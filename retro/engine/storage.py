"""What a running game asks of the place where it is kept."""

from pathlib import Path

from retro.engine.history import Back, History
from retro.engine.instance import Instance
from retro.engine.live_game import Notices
from retro.engine.playback import ReplayDisk
from retro.engine.saved_states import SavedStates
from retro.errors import RetroError


class Storage:
    """Holds a game's history and saved states in memory, and so has nothing to do in its hooks.

    The store's `Keeper` is the kind that writes files.
    """

    lasts = False  # whether the game outlasts the session
    source = "the game in memory"  # for messages

    def __init__(self, history: History, states: SavedStates, notices: Notices) -> None:
        self.history = history
        self.states = states
        self.notices = notices

    @property
    def owes_files(self) -> bool:
        """Whether the program has changed a file that is not yet changed on the disk."""
        return False

    def new_disk(self) -> ReplayDisk:
        """For an instance that is about to be made."""
        return ReplayDisk()

    def refusal(self, error: Exception, from_state: bool) -> RetroError | None:
        """What to raise if `error` keeps the program from starting, where a file is to blame."""
        return None

    def take_over(self, disk: ReplayDisk) -> None:
        """The instance that has this disk is played from now on."""

    def write(self) -> None:
        """The history has what a kill must not lose, such as a key that is about to be acted on."""

    def before_check(self, instance: Instance) -> None:
        """The program has answered. Until its check is added, a kill has the step run again."""

    def after_step(self, instance: Instance) -> None:
        """The history has all that there is to say of the step."""

    def after_saving_state(self) -> None:
        """`states` has grown."""

    def pass_time(self, instance: Instance, frames: float) -> None:
        """The program waits for a key."""

    def go_back(self, back: Back) -> None:
        """Add this to the history, or raise `RetroError` and change nothing."""
        self.history.add(back)

    def keep_crash(self) -> Path | None:
        """Leave a replay of the attempt whose last key has met a bug."""
        return None

    def close(self) -> None:
        """The game is left as the history has it."""
