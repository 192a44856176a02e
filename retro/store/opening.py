"""What starting a game comes to: resuming it, restoring its save, or launching a new one."""

from dataclasses import replace

from retro.descriptions.base import AnyDescription
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Setup
from retro.errors import RetroError
from retro.files.sealed import NewerError
from retro.store.folder import GameFolder
from retro.store.journal_writer import JournalWriter
from retro.store.keeper import Keeper
from retro.store.resuming import UNTOUCHED, Resumer
from retro.store.run_writer import RunWriter


def open_game(
    description: AnyDescription,
    folder: GameFolder | None,
    setup: Setup,
    looks: Looks,
    assist: bool = False,
    new: bool = False,
) -> Keeper:
    """Go on with the folder's unfinished game, or else launch the program at `setup`."""
    opening = _Opening(description, folder, looks, assist)
    try:
        if folder:
            folder.lock()
            if new and (place := folder.set_aside()):
                opening.notices.append(f"The unfinished game is set aside in {place}")
        return opening.resume_or_launch(setup)
    except BaseException:
        opening.writer.close()
        if folder:
            folder.unlock()
        raise


class _Opening:
    def __init__(
        self, description: AnyDescription, folder: GameFolder | None, looks: Looks, assist: bool
    ) -> None:
        self.notices: list[str] = []
        self.writer = JournalWriter(description.name, folder, self.notices.append)
        self._description = description
        self._folder = folder
        self._looks = looks
        self._assist = assist

    def resume_or_launch(self, setup: Setup) -> Keeper:
        found = self._load()
        if found and not self.writer.launch.ending:
            if self.writer.launch.setup.rules > setup.rules:
                raise NewerError(self.writer.source)
            keeper = self._play()
            if keeper.instance.runner.running and not self._give_way_to_save():
                return self._as_resumed(keeper)
            # It ended with the key that was being answered when play broke off, or gave way.
            keeper.instance.runner.close()
            if not self.writer.save_is_intact():
                self.writer.close()
                self.writer = JournalWriter(self.writer.game, self._folder, self.notices.append)
                found = self._load()
        if found and (ending := self.writer.launch.ending) and self.writer.save_is_intact():
            last = self.writer.launch
            setup = replace(setup, level=last.setup.level, played=last.played, notes=ending.notes)
            self.writer.begin_launch(setup)
            return self._as_resumed(self._play())
        return self._launch(setup, after_another=found)

    def _launch(self, setup: Setup, after_another: bool) -> Keeper:
        writer, folder, keep_as = self.writer, self._folder, None
        if folder and after_another:
            results = RunWriter(writer, folder, self.notices.append)
            results.leave_replay()
            if not (writer.launch.ending and results.catch_up()):
                keep_as = folder.free_place() / folder.journal.name
                self.notices.append(
                    f"The last game's results could not be written, so it goes to {keep_as.parent}"
                )
        restoring = bool(folder and folder.has_save())
        writer.begin_game(setup, keep_as)
        keeper = self._play()
        if not writer.launch.setup.state:  # any snapshot is the last game's
            writer.drop_snapshot()
        if restoring:
            keeper.resumed = True
            self.notices.insert(0, f"Resumed the game in {self._description.save_file}.")
        return keeper

    def _load(self) -> bool:
        try:
            return self.writer.load()
        except RetroError as error:
            raise RetroError(f"{error}; {UNTOUCHED}") from error

    def _play(self) -> Keeper:
        resumer = Resumer(self._description, self.writer, self._assist, self.notices.append)
        return Keeper(resumer, self._looks, self.notices)

    def _as_resumed(self, keeper: Keeper) -> Keeper:
        keeper.resumed = True
        self.notices.insert(0, f"Resumed the game with seed {keeper.seed}.")
        return keeper

    def _give_way_to_save(self) -> bool:
        """Set a mended game aside if there is a save, which its lost keys will have written."""
        if not (self._folder and self.writer.mended and self._folder.has_save()):
            return False
        self.writer.close()
        try:
            place = self._folder.set_aside(with_save=False)
        except OSError:
            return False
        save_file = self._description.save_file
        self.notices.append(f"{save_file} is restored instead; the rest is set aside in {place}")
        return True
