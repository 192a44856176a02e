"""The summary that a run ends on, and what can be done from there."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from retro.descriptions.base import FatalFight, Milestone
from retro.errors import RetroError
from retro.replay.player import ReplayPlayer
from retro.session import Session
from retro.store.replay import Replay
from retro.ui.context import Context, Request
from retro.ui.dialogs.going_back import play_from_replay, rewind
from retro.ui.dialogs.prompts import WorkDialog
from retro.ui.dialogs.text_page import Button, TextPage
from retro.ui.host import Ability
from retro.ui.viewer import Viewer


class EndingPage(TextPage):
    """With the `session` that has just ended, a retry need not play the replay again."""

    def __init__(
        self,
        context: Context,
        text: str,
        replay: Replay,
        session: Session | None = None,
        leave: Callable[[], object] | None = None,
    ) -> None:
        self._context, self._text, self._replay, self._session = context, text, replay, session
        again = Request(replay.game, replay.seed, replay.launches[0].setup.level, new=True)
        buttons = [
            Button("R", "Retry level", partial(self._retry, _level_start)),
            *[Button("F", "Fatal fight", partial(self._retry, _fight_start))]
            * self._may_have_fought,
            Button("W", "Last moments", partial(self._watch, last_moments=True)),
            Button("V", "Replay", partial(self._watch, last_moments=False)),
            Button("S", "Same seed", partial(self._start, again)),
            Button("N", "New game", partial(self._start, Request(replay.game, new=True))),
            *[Button("C", "Copy a link", self._copy_link)] * context.host.can(Ability.LINKS),
            Button("Esc", "Leave", leave or partial(setattr, self, "done", True)),
        ]
        super().__init__(text, buttons)

    @property
    def _may_have_fought(self) -> bool:
        """Of a past run, only its replay could tell whether the death came in a fight."""
        if self._session:
            return any(isinstance(each, FatalFight) for each in self._session.milestones())
        ending = self._replay.launches[-1].ending
        return bool(ending and self._context.descriptions[self._replay.game].is_death(ending.fate))

    def _retry(self, choose: Callable[[Sequence[Milestone]], int]) -> None:
        context, replay = self._context, self._replay
        if self._session:
            rewind(context, self._session, choose(self._session.milestones()))
            return
        found: list[Milestone] = []

        def read() -> Iterator[int]:
            with ReplayPlayer(replay) as player:
                yield from player.seeking(replay.length)
                found.extend(player.milestones())

        def go_back() -> None:
            play_from_replay(context, replay, choose(found))

        text = "Finding the place"
        context.dialogs.append(WorkDialog("Going back", text, read(), replay.length, go_back))

    def _watch(self, *, last_moments: bool) -> None:
        reopen = partial(EndingPage, self._context, self._text, self._replay)
        self._context.next = partial(
            Viewer, path=self._replay, last_moments=last_moments, afterwards=reopen
        )

    def _copy_link(self) -> None:
        self._context.host.copy_link(self._replay.game, self._replay.seed)
        self._context.notices.tell("A link to this dungeon is on the clipboard")

    def _start(self, request: Request) -> None:
        if self._session:
            self._session.close()  # which frees its folder
        self._context.next = request


def _level_start(milestones: Sequence[Milestone]) -> int:
    arrivals = [each.key for each in milestones if each.depth]
    if not arrivals:
        raise RetroError("This run has no level to go back to.")
    return arrivals[-1]


def _fight_start(milestones: Sequence[Milestone]) -> int:
    for each in milestones:
        if isinstance(each, FatalFight):
            return each.key
    raise RetroError("This run did not end in a fight.")
