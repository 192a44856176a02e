"""What starting a game in a home comes to: resuming it, restoring its save, or launching anew."""

from contextlib import suppress

from retro.descriptions.looks import Looks
from retro.descriptions.setup import Setup
from retro.engine.live_game import Notices
from retro.engine.recorded_game import RecordedGame
from retro.engine.resuming import Resumer
from retro.errors import RetroError
from retro.store.folder import GameFolder
from retro.store.joining import WENT_BACK, join_copied_folder, join_copied_save
from retro.store.journal import Journal
from retro.store.keeper import UNTOUCHED, Keeper, save_that_ended
from retro.store.saves import clear_finished
from retro.store.stored_game import StoredGame

SET_ASIDE = "is kept under Unfinished games"


def open_game(
    folder: GameFolder, setup: Setup, looks: Looks, assist: bool = False, new: bool = False
) -> RecordedGame:
    """Go on with the folder's unfinished game, or else launch the program at `setup`."""
    opening = _Opening(folder, looks, assist)
    folder.lock()
    try:
        if new:
            clear_finished(folder)
            if folder.set_aside():
                opening.notices.tell(f"The game that was under way {SET_ASIDE}.")
        went_back = join_copied_folder(folder)
        if not (game := opening.resume(setup)) and (joined := join_copied_save(folder)):
            game, went_back = opening.resume(setup), joined.went_back
        if went_back:
            opening.notices.tell(WENT_BACK)
        return game or opening.launch(setup)
    except BaseException:
        opening.close_files()
        folder.unlock()
        raise


class _Opening:
    def __init__(self, folder: GameFolder, looks: Looks, assist: bool) -> None:
        self.notices = Notices()
        self._folder = folder
        self._looks = looks
        self._assist = assist
        self._stored: StoredGame | None = None

    def close_files(self) -> None:
        if self._stored:
            self._stored.close()

    def resume(self, setup: Setup) -> RecordedGame | None:
        """None if there is no game to go on with. One that saved itself is launched at `setup`."""
        folder = self._folder
        if not (stored := self._read()) or stored.is_finished:
            return None
        journal = stored.journal
        if not (journal.ending and journal.ending.saved):
            if stored.damaged and self._has_later_save(journal) and self._give_way_to_save():
                return None
            game = self._play(stored)
            if game.instance.runner.running:
                return self._as_resumed(game)
            self.close_files()  # it ended with the key that was being answered when play broke off
        if journal.ending and journal.ending.saved and (name := folder.description.save_file):
            save = save_that_ended(journal.ending, folder.savefile)
            if save is not None or (stored.goes_on_without_save and not folder.has_save()):
                journal.add_relaunch(name, save, setup)
                return self._as_resumed(self._play(stored))
        return None

    def launch(self, setup: Setup) -> RecordedGame:
        """The game before is moved away only once this one has started."""
        folder, last = self._folder, self._stored
        restoring = folder.has_save()
        self._stored = stored = StoredGame(Journal(folder.new_title(setup.origin.seed)))
        stored.journal.add(setup)
        resumer = self._resumer(stored)
        resumed = resumer.resume(self._looks)
        with suppress(OSError):  # then the keeper sets it aside as soon as it can
            self._move_away(last)
        game = RecordedGame(resumer, resumed)
        if restoring:
            game.resumed = True
            self.notices.tell_first(f"Resumed the game in {folder.description.save_file}.")
        return game

    def _read(self) -> StoredGame | None:
        try:
            stored = self._stored = StoredGame.read(self._folder, self._folder.current)
        except RetroError as error:
            raise RetroError(f"{error}; {UNTOUCHED}") from error
        if stored and stored.damaged:
            played = stored.journal.played(stored.journal.head)
            kept = f"; it is kept as {stored.kept_as}" if stored.kept_as else ""
            self.notices.warn(
                f"{self._folder.journal}: damaged or cut short; resumed after key {played:,}{kept}"
            )
        return stored

    def _resumer(self, stored: StoredGame) -> Resumer:
        keeper = Keeper(self._folder, stored, self.notices)
        return Resumer(self._folder.description, keeper, self._assist)

    def _play(self, stored: StoredGame) -> RecordedGame:
        resumer = self._resumer(stored)
        return RecordedGame(resumer, resumer.resume(self._looks))

    def _as_resumed(self, game: RecordedGame) -> RecordedGame:
        game.resumed = True
        self.notices.tell_first(f"Resumed the game with seed {game.seed}.")
        return game

    def _has_later_save(self, journal: Journal) -> bool:
        """Whether there is a save that the journal does not know of: its lost keys have made it."""
        path = self._folder.savefile
        return self._folder.has_save() and not any(
            save_that_ended(ending, path) for ending in journal.endings.values()
        )

    def _give_way_to_save(self) -> bool:
        try:
            self._folder.set_aside(with_save=False)
        except OSError:
            return False
        self._stored = None
        save_file = self._folder.description.save_file
        self.notices.clear()
        self.notices.warn(
            f"{self._folder.journal}: damaged or cut short; {save_file} is restored instead, "
            f"and the rest {SET_ASIDE}"
        )
        return True

    def _move_away(self, last: StoredGame | None) -> None:
        folder = self._folder
        if not last:
            if folder.journal.exists() and folder.journal.stat().st_size:
                kept = folder.keep_damaged(folder.journal)
                self.notices.warn(f"{folder.journal}: cut short before its game; kept as {kept}")
        elif last.journal.is_over(last.journal.head) and not last.is_finished:
            folder.set_aside(with_save=False)
            self.notices.warn(f"The last game's results could not be written, so it {SET_ASIDE}.")
        else:
            folder.put_away(last.journal.title.label)
