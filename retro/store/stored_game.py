"""A game's journal and saved states: reading them, whole or not, and writing them."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from retro.engine.history import NOWHERE, Back, Bridge, SecondChances, Title, Way
from retro.errors import RetroError
from retro.files.append_log import MAX_LOG_BYTES, Log
from retro.files.reading import read_if_present
from retro.files.writing import remove, write_atomically
from retro.store import state_file
from retro.store.folder import FORMER_FILES, JOURNAL, PROGRESS, SNAPSHOT, STATES, GameFolder
from retro.store.journal import MARK, MISFITS, Journal, encoded, heading, title_in
from retro.store.json_files import MAX_BYTES as MAX_JSON_BYTES
from retro.store.migration import migrate
from retro.store.records import is_cut_short
from retro.store.state_file import Header, StateFile


class GameBytes(NamedTuple):
    """The contents of a game's files. One that it does not have is empty."""

    journal: bytes = b""
    states: bytes = b""
    snapshot: bytes = b""  # of an earlier release, like the next
    progress: bytes = b""

    @classmethod
    def read(cls, place: Path) -> "GameBytes":
        # In this order, a game in play cannot give a state that is ahead of its journal.
        states = _read_cache(place / STATES, MAX_LOG_BYTES)
        state_file.MARK.version_of(states, str(place / STATES))
        journal = read_if_present(place / JOURNAL, MAX_LOG_BYTES) or b""
        if title_in(journal):
            return cls(journal, states)
        snapshot = _read_cache(place / SNAPSHOT, MAX_LOG_BYTES)
        return cls(journal, states, snapshot, _read_cache(place / PROGRESS, MAX_JSON_BYTES))


class StoredGame:
    """It writes nothing until `keep_in` has given it a place."""

    def __init__(self, journal: Journal, states: StateFile | None = None) -> None:
        self.journal = journal
        self.states = states or StateFile(journal)
        self.damaged = False  # whether some of the journal was lost, and so perhaps its last keys
        self.kept_as: Path | None = None  # where the damaged journal goes when it is replaced
        self._found = b""  # the journal that was read, if it is to be replaced
        self._logs: tuple[Log, Log] | None = None

    @classmethod
    def read(cls, folder: GameFolder, place: Path) -> "StoredGame | None":
        game = cls.parse(GameBytes.read(place), str(place / JOURNAL))
        if game and game.journal.title.game != folder.game:
            raise RetroError(f"{place / JOURNAL}: belongs to another game")
        if game and game.damaged and game._found:
            game.kept_as = folder.kept_file(JOURNAL)
        return game

    @classmethod
    def parse(
        cls, files: GameBytes, source: str, most_records: int | None = None
    ) -> "StoredGame | None":
        """None if the journal was cut off before its game began. Raises if nothing can be saved."""
        data = files.journal
        is_former = MARK.version_of(data, source) not in (None, MARK.version)
        title = title_in(data) or (None if is_former else title_in(files.states, state_file.MARK))
        if title:
            game, end = cls._mended(title, files, most_records)
        elif old := migrate(data, files.snapshot, files.progress, source, most_records):
            game, end = cls(old.journal), len(data)
            for step, state in old.states.items():
                with suppress(*MISFITS, zlib.error):  # it is a cache
                    game.states.add(step, state)
            game.damaged = not old.is_whole
        else:
            game, end = None, len(MARK.to_bytes())
        if game and game.journal.head != NOWHERE:
            game._found = b"" if game.journal.data.startswith(data) else data
            if (left := game._left_for_a_look) is not None:
                game.journal.add(Back(left, Way.UNDO))
            return game
        is_begun = MARK.letters.startswith(data[: len(MARK.letters)])
        if is_begun and is_cut_short(data, end) and not files.snapshot:
            return None
        raise RetroError(f"{source}: damaged from its start")

    @classmethod
    def _mended(
        cls, title: Title, files: GameBytes, most_records: int | None
    ) -> tuple["StoredGame", int]:
        """Damage is bridged by the first state that was saved after it.

        Also returns where the last whole record of the journal ends.
        """
        data, journal = files.journal, Journal(title)
        game, start = cls(journal, StateFile(journal, files.states)), heading(MARK, title)
        end = journal.read(data, len(start), most_records) if data.startswith(start) else 0
        game.damaged, beyond_end = end < len(data), None
        for number, header in game.states.headers_that_mend():
            if header.step >= len(journal.keys) - 1:
                goes_on_at = data.find(encoded(header.voucher), end)
                if goes_on_at < 0:
                    beyond_end = number, header
                elif game._bridge(number, header):
                    end = journal.read(data, goes_on_at, most_records)
        if beyond_end and beyond_end[1].step >= len(journal.keys) and game._bridge(*beyond_end):
            journal.add(beyond_end[1].voucher)
            game.damaged = True
        game.states.take_vouched()
        return game, end or len(MARK.to_bytes())

    def _bridge(self, number: int, header: Header) -> bool:
        """Bring the head to the step of that state. False if the state is of no use."""
        journal, last = self.journal, len(self.journal.keys) - 1
        with suppress(*MISFITS):
            if header.step == last:
                if journal.head != last:
                    journal.add(Back(last))
            elif state := self.states.load(number):
                parent = last if header.first_of_stretch <= last else header.parent_of_stretch
                journal.add(Bridge(header.step, parent if journal.has(parent) else NOWHERE, state))
            else:
                return False
            if header.second_chances > journal.second_chances:
                journal.add(SecondChances(header.second_chances))
            return True
        return False

    @property
    def is_finished(self) -> bool:
        """Whether the attempt that was played last is over, and its results are written."""
        return self.journal.head in self.journal.filed and self._left_for_a_look is None

    @property
    def _left_for_a_look(self) -> int | None:
        """The unfinished attempt that the player has left only to see how an earlier one ended."""
        journal, left = self.journal, self.journal.left
        is_looking = journal.head in journal.filed and journal.head != len(journal.keys) - 1
        return left if is_looking and left is not None and not journal.is_over(left) else None

    @property
    def goes_on_without_save(self) -> bool:
        """With its save gone, a saved game is over, unless the journal is damaged past the save."""
        ending = self.journal.ending
        return self.damaged if ending and ending.saved else not self.is_finished

    def retitled(self, title: Title) -> "StoredGame":
        journal, old = Journal(title), self.journal.title
        journal.read(bytes(self.journal.data), len(heading(MARK, old)))
        records = self.states.data[len(heading(state_file.MARK, old)) :]
        states = StateFile(journal, heading(state_file.MARK, title) + records)
        states.take_vouched()
        return StoredGame(journal, states)

    def files(self) -> dict[str, bytearray]:
        return {JOURNAL: self.journal.data, STATES: self.states.data}

    def keep_in(
        self,
        place: Path,
        claim: Callable[[], object] | None = None,
        make_way: Callable[[], object] | None = None,
    ) -> None:
        """`make_way` is to move a journal away that another writer has put there."""

        def replace_journal(found: bytes) -> None:
            if found != self._found and make_way:
                make_way()
            elif self.kept_as:
                write_atomically(self.kept_as, found)

        self._logs = (
            Log(place / JOURNAL, self.journal.data, claim, replace_journal),
            Log(place / STATES, self.states.data),
        )

    def write_journal(self, durably: bool = False, just_written: bool = False) -> None:
        """Raises `OSError`."""
        assert self._logs
        self._logs[0].flush(durably, just_written)

    def write_states(self) -> None:
        """Call it once the journal is written, so that no state is ahead of that."""
        assert self._logs
        log = self._logs[1]
        with suppress(OSError):
            if self.journal.vouched or log.path.exists():
                log.flush()
            for name in FORMER_FILES:
                if (former := log.path.with_name(name)).exists():
                    remove(former)

    def close(self) -> None:
        for log in self._logs or ():
            log.close()


def _read_cache(path: Path, limit: int) -> bytes:
    with suppress(RetroError):
        return read_if_present(path, limit) or b""
    return b""
