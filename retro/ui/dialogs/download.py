"""Says what would be downloaded, asks, and then shows how the download goes."""

import threading
from collections.abc import Callable, Iterable, Sequence
from queue import SimpleQueue
from urllib.parse import urlsplit

from retro.originals.download import Download, Step
from retro.originals.sources import Source
from retro.ui.context import Context
from retro.ui.dialogs.menu import Item, MenuDialog
from retro.ui.dialogs.prompts import paragraph
from retro.views import View
from retro.views.screens import Progress

WIDTH = 74


class DownloadDialog(MenuDialog):
    """`then` is called once all of `sources` are there."""

    changes_unasked = True

    def __init__(
        self,
        context: Context,
        title: str,
        sources: Iterable[Source],
        then: Callable[[], object] = lambda: None,
    ) -> None:
        self._context, self._then = context, then
        self._download = Download(sources, context.home, context.roms, context.mirror)
        self._worker = threading.Thread(target=self._work, daemon=True)
        self._steps: SimpleQueue[Step | str] = SimpleQueue()  # or why there is a pause
        self._pause = ""
        self._latest: Step | None = None
        self._arrived: list[Source] = []
        super().__init__(title, self._offer, width=WIDTH + 2)

    @property
    def _started(self) -> bool:
        return self._worker.ident is not None

    def key(self, key: str) -> None:
        if not self._started or key == "escape":
            super().key(key)

    def click(self, cell: tuple[int, int]) -> None:
        if not self._started:
            super().click(cell)

    def advance(self, seconds: float) -> None:
        finished = self._started and not self._worker.is_alive()
        while not self._steps.empty():
            step = self._steps.get()
            if isinstance(step, str):
                self._pause = step
                continue
            self._latest, self._pause = step, ""
            if step.problem:
                self._context.notices.warn(step.problem)
                self._context.notices.tell(step.advice)
            elif step.finished:
                self._arrived.append(step.source)
        if finished:
            self.done = True
            if self._arrived:
                titles = ", ".join(source.title for source in self._arrived)
                self._context.notices.tell(f"Downloaded: {titles}")
            if self._arrived == self._download.sources:
                self._then()

    def views(self) -> Sequence[View]:
        if not self._started:
            return super().views()
        step = self._latest
        text = f"{self._pause or (step.source.title if step else 'Connecting')}..."
        return [Progress(self.title, text, step.files_done if step else 0, self._download.files)]

    def close(self) -> None:
        self._download.cancel()
        if self._started:
            self._worker.join()
            self._context.reread_roms()

    def _offer(self) -> list[Item]:
        host = urlsplit(self._download.host).netloc
        items = paragraph(f"Their authors' work, fetched from {host}:", WIDTH)
        for source in self._download.sources:
            items += [Item(source.title), *paragraph(source.credit, WIDTH)]
        return [
            *items,
            Item(),
            Item("Download", choose=self._worker.start),
            Item("Not now", choose=lambda: self.key("escape")),
        ]

    def _work(self) -> None:
        for step in self._download.run(self._steps.put, self._context.host.transport()):
            self._steps.put(step)
