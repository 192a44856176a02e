"""Runs a game so that it is never lost: every key is in the journal before the game acts on it."""

import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Generic, Protocol, TypeVar

from retro.core.runner import Runner
from retro.errors import RetroError
from retro.files.sealed import NewerError
from retro.store import run_writer
from retro.store.disk import SAVEFILE, RecordingDisk
from retro.store.fault import GameFault, describe
from retro.store.folder import GameFolder
from retro.store.formats.recording import UNCHECKED, Ending, Setup
from retro.store.instance import Instance
from retro.store.journal_writer import JournalWriter
from retro.store.programs import TITLES, Looks, change_charset, rules_version

SNAPSHOT_EVERY = 1000
MAX_ATTEMPTS = 2  # at a key that was never answered; after them it is taken to hang the game


class Observer(Protocol):
    """Watches the game, and has notes of its own to be stored with it."""

    def observe(self) -> None: ...

    def snapshot(self) -> bytes: ...

    def restore(self, snapshot: bytes) -> None: ...


ObserverT = TypeVar("ObserverT", bound=Observer)


class Keeper(Generic[ObserverT]):
    """`instance` and `observer` are made anew whenever the game is rebuilt from its journal."""

    instance: Instance
    observer: ObserverT

    def __init__(
        self,
        game: str,
        folder: GameFolder | None,
        looks: Looks,
        make_observer: Callable[[Runner], ObserverT],
    ) -> None:
        self.game = game
        self.looks = looks
        self.notices: list[str] = []
        self.writer = JournalWriter(game, folder, self.notices.append)
        self.resumed = False
        self.active = False  # false before `open`, and once closed or interrupted
        self._folder = folder
        self._make_observer = make_observer
        self._unanswered = False
        self._snapshot_due = SNAPSHOT_EVERY
        self._rounds = self._complaints = 0

    def open(self, setup: Setup, new: bool) -> None:
        """Resume the folder's unfinished game, or else launch the program at `setup`."""
        try:
            if self._folder:
                self._folder.lock()
                if new and (place := self._folder.set_aside()):
                    self.notices.append(f"The unfinished game is set aside in {place}")
            self._resume_or_launch(setup)
        except BaseException:
            self._let_go()
            raise

    def run(self, frames: float | None = None) -> None:
        """Let `frames` pass; with None, skip ahead to where the game wants a key."""
        if not self.active:
            return
        self.active = False  # it stays so if Ctrl-C lands in the middle of a step
        try:
            if frames is None:
                self.instance.runner.settle()
            else:
                self.instance.runner.tick(frames)
        except Exception as error:
            fault = self._report(error)
            if self._unanswered:
                self.writer.go_back(len(self.writer.launch.keys), keep=False)
            self._rebuild()
            raise fault from error
        if self._unanswered and self.instance.waiting:
            self._answered()
        self.active = True

    def change_looks(self, looks: Looks) -> None:
        self.run()
        rebuild = self.active and looks.roms is not self.looks.roms
        self.looks = looks
        if rebuild and self.instance.runner.running:
            self._rebuild()
        else:
            change_charset(self.game, self.instance.program, looks)

    def close(self) -> None:
        try:
            if self.active and self._folder and not self.writer.launch.ending:
                if self.writer.launch.keys and self.instance.waiting:
                    self._snapshot()
                if not self.writer.flush(durably=True):
                    self.writer.rescue()
                run_writer.leave_replay(self.writer)
        finally:
            self._let_go()

    def _let_go(self) -> None:
        self.active = False
        self._close_instance()
        self.writer.close()
        if self._folder:
            self._folder.unlock()

    def _close_instance(self) -> None:
        if hasattr(self, "instance"):
            self.instance.runner.close()

    def _resume_or_launch(self, setup: Setup) -> None:
        writer = self.writer
        try:
            found = writer.load()
        except RetroError as error:
            raise RetroError(f"{error}; it is untouched, and --new sets it aside") from error
        if found and not writer.launch.ending:
            if writer.launch.setup.rules > setup.rules:
                raise NewerError(writer.source)
            self._rebuild()
            if self.instance.runner.running and not self._give_way_to_save():
                self.resumed = True
                self.notices.insert(0, f"Resumed the game with seed {writer.title.seed}.")
                return
            # It ended with the key that was being answered when play broke off, or gave way.
            writer.close()
            self.writer = JournalWriter(self.game, self._folder, self.notices.append)
            found, writer = self.writer.load(), self.writer
        ending = writer.launch.ending if found else None
        if ending and writer.save_is_intact():
            writer.begin_launch(replace(setup, played=writer.launch.played, notes=ending.notes))
            self._rebuild(launching=True)
        else:
            if found:
                run_writer.leave_replay(writer)
            writer.begin_game(setup)
            self._rebuild(launching=True)
            writer.drop_snapshot()

    def _give_way_to_save(self) -> bool:
        """Set a mended game aside if there is a save, which its lost keys will have written."""
        if not (self._folder and self.writer.mended and self._folder.has_save()):
            return False
        self.writer.close()
        try:
            place = self._folder.set_journal_aside()
        except OSError:
            return False
        self.notices.append(f"{SAVEFILE} is restored instead; the rest is set aside in {place}")
        return True

    def _rebuild(self, launching: bool = False) -> None:
        """Bring a new instance to the journal's end, or to the last key that holds good."""
        self.active = False
        writer = self.writer
        if writer.attempts >= MAX_ATTEMPTS and writer.launch.checks[-1] == UNCHECKED:
            self._go_back(len(writer.launch.keys), "its last key never got an answer")
        while failure := self._play_launch(launching):
            self._go_back(*failure)
        self._snapshot_due = SNAPSHOT_EVERY
        self.instance.disk.begin_step()
        self.instance.machine.keys.on_take = self._take
        self.instance.machine.take_sounds()
        self._answered()
        self.active = True

    def _go_back(self, step: int, why: str) -> None:
        writer = self.writer
        kept = writer.go_back(max(step, 1), keep=True)
        if step == 0:  # not even the start holds good, so it is taken as it now comes out
            writer.launch.checks[0] = UNCHECKED
        self.notices.append(
            f"{writer.source}: {why}; resumed after key {writer.launch.played:,}"
            + (f"; the whole journal is kept as {kept}" if kept else "")
        )

    def _play_launch(self, launching: bool) -> tuple[int, str] | None:
        """Run the journal's last stretch. Returns the first step that goes wrong, and why."""
        writer, launch = self.writer, self.writer.launch
        home = self._folder.path if self._folder else None
        self._disk = disk = RecordingDisk(
            home, writer.add_file_event, writer.secure, self.notices.append
        )
        last = len(launch.keys)
        for step in range(last + 1):
            # A step that was never answered may not have reached the real files yet.
            disk.live = (
                step == last
                and launch.checks[step] == UNCHECKED
                and (bool(step) or not launch.setup.state)
            )
            if disk.live and step:
                writer.add_attempt()
                writer.flush()
            try:
                if step:
                    self.instance.begin_step(launch, step)
                else:
                    disk.begin_step(launch.files.get(0, ()))
                    self._begin(launch.setup, disk)
                self._rounds = len(self.instance.rounds)
                self.instance.runner.settle()
            except Exception as error:
                if step:
                    self.notices.append(str(self._report(error)))
                    return step, f"key {launch.setup.played + step:,} makes the game fail"
                if isinstance(error, RetroError):
                    raise self._naming_its_file(error) from error
                raise self._report(error) from error
            if not self.instance.agrees(launch, step):
                return step, self._divergence(step)
            if step < last:
                self._observe()
        if not disk.live:
            self._rounds = len(self.instance.rounds)
        self._complaints = 0 if launching else len(self.instance.complaints)
        disk.live = True
        return None

    def _begin(self, setup: Setup, disk: RecordingDisk) -> None:
        self._close_instance()
        self.instance = Instance(self.game, setup, disk, self.looks)
        self.observer = self._make_observer(self.instance.runner)
        if setup.notes:
            try:
                self.observer.restore(setup.notes)
            except RetroError as error:
                self.notices.append(str(error))
                self.observer = self._make_observer(self.instance.runner)

    def _naming_its_file(self, error: RetroError) -> RetroError:
        if not self._folder:
            return error
        if self.writer.launch.setup.state:
            path = self._folder.snapshot
        elif SAVEFILE in str(error):
            path = self._folder.savefile
        else:
            return error
        reason = str(error).split(": ", 1)[-1]
        return RetroError(f"{path}: {reason}; it is untouched, and --new sets it aside")

    def _divergence(self, step: int) -> str:
        setup, rules = self.writer.launch.setup, rules_version(self.game)
        why = f"key {setup.played + step:,} no longer plays as it did"
        return why if setup.rules == rules else f"{why} (rules {setup.rules}, now {rules})"

    def _take(self, key: str) -> None:
        self._unanswered = True
        self._disk.begin_step()
        self.writer.add_key(key)
        self.writer.flush()

    def _answered(self) -> None:
        writer, instance = self.writer, self.instance
        self._unanswered = False
        self._note_results()
        if writer.launch.checks[-1] == UNCHECKED:
            writer.add_check(instance.check)
        writer.flush()
        if self._disk.retired and writer.flush(durably=True):
            self._disk.remove_retired()
        self._observe()
        if not instance.runner.running:
            self._finish()
        elif len(writer.launch.keys) >= self._snapshot_due:
            self._snapshot()

    def _observe(self) -> None:
        self.instance.note_prompt()
        self.observer.observe()

    def _note_results(self) -> None:
        rounds, complaints = self.instance.rounds, self.instance.complaints
        if len(rounds) > self._rounds and self._folder:
            run_writer.count_round(self.writer, self._folder, rounds[-1], self.notices.append)
        for line in complaints[self._complaints :]:
            print(line, file=sys.stderr)
        self._rounds, self._complaints = len(rounds), len(complaints)

    def _snapshot(self) -> None:
        if self._disk.retired:
            return
        self.instance.runner.settle()  # a program that polls may be between two looks
        try:
            state = self.instance.program.snapshot()
            notes = self.observer.snapshot() if state else b""
        except Exception as error:  # the journal alone still holds the game
            self.notices.append(f"No snapshot could be taken ({describe(error)}).")
            self._snapshot_due += SNAPSHOT_EVERY
            return
        if state:
            launch, rules = self.writer.launch, rules_version(self.game)
            setup = replace(launch.setup, rules=rules, played=launch.played)
            self.writer.take_snapshot(replace(setup, state=state, notes=notes))
            self._snapshot_due = SNAPSHOT_EVERY

    def _finish(self) -> None:
        writer = self.writer
        outcome = self.instance.outcome()
        if outcome.saved:
            save_crc = zlib.crc32(self._disk.files.get(SAVEFILE, b""))
            writer.add_ending(Ending(outcome.fate, True, save_crc, self.observer.snapshot()))
            writer.flush(durably=True)
            run_writer.leave_replay(writer)
            return
        # This ending is never flushed: a journal that outlives its game finishes it again.
        writer.add_ending(Ending(outcome.fate))
        if run_writer.leave_run(writer, outcome, self.instance, self.notices.append):
            writer.discard()

    def _report(self, error: Exception) -> GameFault:
        message = f"{TITLES[self.game]} met a bug ({describe(error)}); the game is kept"
        if self._folder:
            name = f"-crash-{self.writer.launch.played}.replay"
            path = self._folder.run_file(self.writer.title.label, name)
            with suppress(RetroError):
                if self.writer.write(path, self.writer.replay().to_bytes()):
                    message += f", and {path} reproduces the bug"
        return GameFault(message)
