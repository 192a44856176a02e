"""Running a recorded launch again and checking each step. Resuming and replays both do this."""

from retro.descriptions.base import AnyDescription
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Setup
from retro.engine.instance import Instance
from retro.engine.recording import UNCHECKED, Launch
from retro.store.disk import ReplayDisk


class StepError(Exception):
    """A recorded step raised `error` or, if that is None, played differently."""

    def __init__(self, step: int, error: Exception | None = None) -> None:
        super().__init__(step, error)
        self.step = step
        self.error = error


class Playback:
    """Stands at `step` of `launch`, which `run` carries out. Both this and `run` raise `StepError`.

    `entry` is a step and the program's state after it, to begin from in place of the start.
    """

    def __init__(
        self,
        description: AnyDescription,
        launch: Launch,
        disk: ReplayDisk,
        looks: Looks,
        assist: bool = False,
        entry: tuple[int, Setup] | None = None,
    ) -> None:
        self.launch = launch
        self.disk = disk
        self.step, setup = entry or (0, launch.setup)
        self.answered = False
        if not self.step:
            disk.begin_step(launch.files.get(0, ()))
        try:
            self.instance = Instance(description, setup, disk, looks, assist)
        except Exception as error:
            raise StepError(self.step, error) from error

    @property
    def at_last_step(self) -> bool:
        return self.step == len(self.launch.keys)

    def feed(self) -> None:
        """Give the next key, without running."""
        self.step += 1
        self.answered = False
        self.disk.begin_step(self.launch.files.get(self.step, ()))
        self.instance.runner.give(self.launch.keys[self.step - 1])

    def run(self, frames: float | None = None) -> None:
        """Let `frames` pass; with None, skip ahead to where the program wants a key."""
        runner = self.instance.runner
        try:
            runner.run(frames)
        except Exception as error:
            raise StepError(self.step, error) from error
        if not self.answered and runner.waiting:
            self.answered = True
            if not self._agrees():
                raise StepError(self.step)

    def close(self) -> None:
        self.instance.runner.close()

    def _agrees(self) -> bool:
        running = self.instance.runner.running
        if not (running or self.at_last_step):
            return False
        if running and self.at_last_step and self.launch.ending:
            return False
        return self.launch.checks[self.step] in (UNCHECKED, self.instance.check)


def save_written_by(description: AnyDescription, launch: Launch) -> bytes | None:
    """The save with which `launch` ended, made again from its keys. None if they no longer do."""
    try:
        playback = Playback(description, launch, ReplayDisk(), Looks())
        playback.run()
        while not playback.at_last_step:
            playback.feed()
            playback.run()
    except StepError:
        return None
    return playback.disk.files.get(description.save_file or "")
