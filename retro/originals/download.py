"""Downloads what is missing of some sources. A part that fails does not stop the others."""

import threading
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from retro.errors import RetroError
from retro.files.reading import printable
from retro.files.writing import write_given_file
from retro.originals.roms import Roms, load_originals
from retro.originals.sources import HOST, Source


class Step(NamedTuple):
    """One more file has been dealt with, or a whole part has."""

    source: Source
    files_done: int
    finished: bool = False
    problem: str = ""


class Download:
    """Making one uses no network. `cancel` may be called from any thread."""

    def __init__(
        self, sources: Iterable[Source], home: Path, roms: Roms, mirror: str | None = None
    ) -> None:
        """What `roms` has is not fetched."""
        self.host = mirror or HOST
        self._home, self._roms = home, roms
        self._plan = [(each, paths) for each in sources if (paths := each.missing(home, roms))]
        self.sources = [source for source, _ in self._plan]
        self.files = sum(len(paths) for _, paths in self._plan)
        self._cancel = threading.Event()

    def cancel(self) -> None:
        self._cancel.set()

    def run(self) -> Iterator[Step]:
        """Each file is checked and kept as it arrives, so a later run goes on from there."""
        from retro.originals.fetching import CancelledError, Fetcher, HostError

        fetcher, done = Fetcher(self.host, self._cancel), 0
        for source, paths in self._plan:
            problems = []
            for number, path in enumerate(paths):
                yield Step(source, done + number)
                try:
                    data = fetcher.fetch(f"{source.repository}/{source.commit}/{path}")
                    write_given_file(source.place(self._home, path), source.checked(path, data))
                except CancelledError:
                    return
                except RetroError as error:
                    problems.append(f"{PurePosixPath(path).name}: {error}")
                    if isinstance(error, HostError):
                        break
            done += len(paths)
            yield Step(source, done, True, self._problem(source, problems))

    def _problem(self, source: Source, problems: list[str]) -> str:
        roms = self._roms.joined(load_originals(self._home / "roms"))
        if not source.missing(self._home, roms):
            return ""
        first, *others = problems or ["the files that came are incomplete"]
        more = f" (and {len(others)} more)" if others else ""
        return printable(f"{source.title}: {first}{more}")
