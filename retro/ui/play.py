"""A game being played."""

from collections.abc import Sequence
from functools import partial

from retro.catalog import description_of
from retro.starting import start
from retro.ui.context import Context, Request
from retro.ui.game_picture import game_screen
from retro.ui.host_comforts import HostComforts
from retro.ui.layer import Cell, Dialog, Scene
from retro.ui.pace import DOZING
from retro.video.panels.panel import Panel
from retro.video.screen import Screen
from retro.views import View
from retro.views.layout import lay_out
from retro.views.layout.canvas import Canvas
from retro.views.menu import Menu
from retro.views.notices import NoticeKind
from retro.views.screens import Suggestion

# Keys typed ahead of a death must not sweep its last screen away.
LAST_SCREEN_SECONDS = 0.8
FAREWELL = "Press a key for the launcher."
TO_THE_SUMMARY = "Press a key for the summary, and a second chance."


class Play(Scene):
    """Runs a session at its machine's pace, and hands it the keyboard and the mouse."""

    def __init__(self, context: Context, request: Request) -> None:
        self.game = request.game
        self._context = context
        self._description = description = description_of(self.game)
        self._rules = description.keys
        self.buttons = self._rules.buttons or {}
        self._choices = context.settings.game(self.game)
        self._font = context.fonts[self.game]
        self._since_end = 0.0
        self._frames = 0
        self.untold_key: str | None = None  # the game's latest, until the narration takes it
        self.session = start(
            self.game,
            seed=request.seed,
            level=request.level,
            home=context.home,
            roms=context.roms,
            charset=self._font.charset,
            assist=not context.classic,
            new=request.new,
        )
        self._font.listeners.append(self.session.set_charset)
        self.title = f"{description.title} (seed {self.session.seed})"
        context.settings.last_game = self.game
        wanted = dict.fromkeys(description.window_comforts, True) | self._choices.comforts
        for name, on in wanted.items():
            if name in self.session.comforts and context.offers(name):
                self.session.set_comfort(name, on)
        self._host_comforts = HostComforts(context.host, description, self.session)
        self._comforts = self.session.comforts

    @property
    def is_waiting(self) -> bool:
        return self.session.idle or not self.session.running

    @property
    def wants_repeat(self) -> bool:
        return self.last_key_repeats and self.session.running and self.session.idle

    @property
    def takes_diagonals(self) -> bool:
        has_menu = any(isinstance(view, Menu) for view in self.session.views())
        return self._description.has_levels and self.session.running and not has_menu

    @property
    def still_for(self) -> float:
        session, blink = self.session, self._description.machine.blink_frames
        if not (session.running and session.idle):
            return 0
        if blink:
            return (blink - session.now % blink) / session.frame_rate
        due = session.program.machine.clock.due  # of a program that animates while it waits
        return 0 if session.cursor else min(max(due - session.now, 0) / session.frame_rate, DOZING)

    def key(self, key: str) -> None:
        if self.session.running:
            self.untold_key = key = self._choices.keys.get(key, key)
            self.last_key_repeats = self._context.classic or key not in self._rules.never_repeated
            takes_name = key == "return" and self._offered_name
            for each in (*self._context.settings.last_name, key) if takes_name else [key]:
                self.session.feed(each)
        else:
            self._dismiss()

    def button(self, key: str) -> None:
        if not self.session.running:
            self._dismiss()
        elif self._rules.buttons is not None:
            self.key(self.buttons.get(key, key))

    def click(self, cell: Cell) -> None:
        if self.session.running:
            self.session.click(*cell)
        else:
            self._dismiss()

    def right_click(self, cell: Cell | None) -> None:
        if cell and self.session.running:
            self.session.click(*cell, right=True)

    def hover(self, cell: Cell | None) -> None:
        self.session.hover(cell)

    def scroll(self, steps: int) -> None:
        self.session.scroll(steps)

    def toggle_comfort(self, name: str) -> None:
        self._host_comforts.check(name)
        self.session.set_comfort(name, not self.session.comforts[name].on)
        self._remember_comforts()

    def resized(self) -> None:
        self._host_comforts.follow()

    def originals_changed(self) -> None:
        self.session.set_roms(self._context.roms)

    def advance(self, seconds: float) -> None:
        session, context = self.session, self._context
        self._since_end = 0 if session.running else self._since_end + seconds
        if self._frames == 1:  # the first picture is up
            self._description.load_rest()
        self._frames += 1
        session.skip_delays = context.settings.skip_delays
        session.tick(seconds * session.frame_rate)
        self._remember_comforts()
        context.sound(session.take_sounds(), session.now, session.frame_rate)
        for notice in session.take_notice_views():
            if notice.kind is not NoticeKind.SUMMARY_FILE:  # the summary itself is shown
                context.notices.tell(notice.text)
        if reason := session.take_refusal():
            context.dialogs.append(self._offer_to_stop(reason))
        if self._since_end >= LAST_SCREEN_SECONDS:
            context.notices.tell(TO_THE_SUMMARY if session.has_summary else FAREWELL)

    def screen(self) -> Screen:
        context = self._context
        return game_screen(
            context, self._description, self.session, has_comforts=not context.classic
        )

    def views(self) -> Sequence[View]:
        return [*self.session.views(), *self._offered_name]

    def panels(self, screen: Screen) -> Sequence[Panel]:
        """The comforts lay their own views out, in the colours that the game is using."""
        return [*self.session.overlay(), *lay_out(self._offered_name, Canvas.of(screen))]

    def close(self) -> None:
        self._remember_name()
        self._context.notices.drop_passing()
        self._font.listeners.remove(self.session.set_charset)
        self.session.close()
        for notice in self.session.take_notices():
            self._context.notices.warn(notice)  # the window may not be there to show it

    def _offer_to_stop(self, reason: str) -> Dialog:
        from retro.ui.dialogs.prompts import Choice

        text = f"{reason} You can stop here instead: the game is kept exactly as it is."
        answers = {"Stop, and keep the game": partial(setattr, self, "done", True), "Play on": None}
        return Choice("Not here", text, answers)

    def _remember_comforts(self) -> None:
        """The comforts switch some themselves, such as a tip that has been followed."""
        before, self._comforts = self._comforts, self.session.comforts
        if before is self._comforts:
            return
        for name, comfort in self._comforts.items():
            if comfort != before.get(name) and name not in self._host_comforts:
                self._choices.comforts[name] = comfort.on

    def _dismiss(self) -> None:
        from retro.ui.ending import EndingPage  # which loads the viewer

        session, context = self.session, self._context
        if self._since_end >= LAST_SCREEN_SECONDS and session.has_summary:
            context.notices.drop_passing()
            self._remember_name()
            leave = partial(setattr, self, "done", True)
            page = EndingPage(context, session.summary(), session.replay(), session, leave)
            context.dialogs.append(page)
        else:
            self.done = self._since_end >= LAST_SCREEN_SECONDS

    @property
    def _offered_name(self) -> list[View]:
        """The last hero's name, shown faintly where a name is asked for."""
        name = "" if self._context.classic else self._context.settings.last_name
        cell = name and self.session.idle and self._description.name_place(self.session.program)
        return [Suggestion(cell, name)] if cell else []

    def _remember_name(self) -> None:
        if name := self._description.chosen_name(self.session.program):
            self._context.settings.last_name = name
