"""Downloads what is missing of some sources. A part that fails does not stop the others."""

import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from retro.errors import RetroError
from retro.files.reading import FormatError, printable
from retro.originals.roms import Roms, load_originals
from retro.originals.sources import HOST, Source

if TYPE_CHECKING:
    from retro.originals.fetching import Transport

MOST_FAILURES = 2  # in a row, after which the rest of a part is not asked for
TRY_AGAIN = "Run the download again to fetch the rest."
TRY_LATER = (
    "The server limits downloads. Try again in half an hour, or after the pause it asks for."
)


class Step(NamedTuple):
    """One more file has been dealt with, or a whole part has."""

    source: Source
    files_done: int
    finished: bool = False
    problem: str = ""
    advice: str = ""  # what to do about the problem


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

    def run(
        self,
        on_pause: Callable[[str], object] = lambda _: None,
        transport: "Transport | None" = None,
    ) -> Iterator[Step]:
        """Each file is checked and kept as it arrives, so a later run goes on from there.

        A browser, which has no sockets, brings a `transport` of its own.
        """
        from retro.originals.fetching import (
            BusyError,
            CancelledError,
            Fetcher,
            FetchError,
            HostError,
        )

        if transport is None:
            from retro.originals.transport import get

            transport = get

        fetcher, done = Fetcher(self.host, transport, self._cancel, on_pause), 0
        for source, paths in self._plan:
            problems, failures, advice = [], 0, TRY_AGAIN
            for number, path in enumerate(paths):
                yield Step(source, done + number)
                try:
                    data = fetcher.fetch(f"{source.repository}/{source.commit}/{path}")
                    source.keep(self._home, path, source.checked(path, data))
                    failures = 0
                except CancelledError:
                    return
                except RetroError as error:
                    problems.append(f"{PurePosixPath(path).name}: {error}")
                    failures += 1
                    if isinstance(error, HostError):
                        advice = TRY_LATER if isinstance(error, BusyError) else advice
                        break
                    if isinstance(error, FetchError | FormatError):  # asking again will not help
                        advice = f"{source.title}: {source.other_way}"
                    if failures == MOST_FAILURES:
                        break
            done += len(paths)
            problem = self._problem(source, problems)
            yield Step(source, done, True, problem, advice if problem else "")

    def _problem(self, source: Source, problems: list[str]) -> str:
        roms = self._roms.joined(load_originals(self._home / "roms"))
        if not source.missing(self._home, roms):
            return ""
        first, *others = problems or ["the files that came are incomplete"]
        more = f" (and {len(others)} more)" if others else ""
        return printable(f"{source.title}: {first}{more}")
