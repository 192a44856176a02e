"""What the comforts have on the screen."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from retro.assist.mag.actions.steps import Offer
from retro.assist.mag.actions.trip_runner import TripRunner
from retro.assist.mag.comforts import HELP_KEY, SEEN_CARD, SEEN_DARK, MagSwitches
from retro.assist.mag.knowledge import facts
from retro.assist.mag.knowledge.aiming import Aim, aims
from retro.assist.mag.knowledge.chart import on_map
from retro.assist.mag.knowledge.names import thing_at
from retro.assist.mag.knowledge.survey import Survey
from retro.assist.mag.panels import bars, first_steps, labels, sidebar
from retro.assist.mag.panels.menu import CommandMenu
from retro.core.keys import control_label, controller_in_use
from retro.games.mag.items.naming import capitalized, describe
from retro.games.mag.screens import status_line
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.screens.top_line import Message
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import COLUMNS, Cell, cell_at
from retro.video.panels.theme import theme_for
from retro.views import View
from retro.views.data import (
    Alerts,
    Answers,
    KeyCard,
    MapMark,
    Marking,
    Remark,
    Reminders,
    ThingDescription,
    Tip,
)
from retro.views.layout.canvas import Canvas

WELCOME = Remark(
    "Z explores, a click walks, and Enter or the right button opens a menu.", spoken=False
)
RECORDING = Remark("Recording a macro: keys go straight to the game until }.", standing=True)
CURSOR_KEYS = Remark("Arrows move, Tab finds the next thing, Enter goes there, m has more. Esc.")
LIST_ANSWERS = Remark("Type a letter, or press Down for a list of the answers.")
PAUSE_FIRST = Tip("Not so fast: read this, pause, and ask again.")
LABYRINTH_WARNING = Remark(
    "Saving here overwrites the level, and the game cannot be won. Answer n.", urgent=True
)


@dataclass
class ComfortOverlay:
    survey: Survey
    switches: MagSwitches
    runner: TripRunner
    menu: CommandMenu | None = None
    pointer: tuple[int, int] | None = None
    by_mouse: bool = False  # whether it was used last, and not the keyboard
    passed: list[Message] = field(default_factory=list)  # what the player had no time to read
    line_of_fire: list[Cell] = field(default_factory=list)
    cursor: Cell | None = None
    target: Cell | None = None  # the foe that he has picked to aim at

    @property
    def canvas(self) -> Canvas:
        return Canvas(
            theme_for("cga", not self.survey.game.display.in_color), sidebar.HEIGHT, COLUMNS
        )

    @property
    def at_ease(self) -> bool:
        """Whether the next key would begin a command, and go into no macro."""
        game = self.survey.game
        pending = game.command.count or game.command.following or game.macro.recording
        return game.asking is Asking.COMMAND and not pending

    @property
    def shows_map(self) -> bool:
        game = self.survey.game
        return not game.display.visible and game.bios.codes[status_line.ROW, 0] == ord("L")

    @property
    def card(self) -> KeyCard | None:
        """That of the first game, while it shows."""
        if self.survey.game.turn or not (self.at_ease and self.switches.is_due(SEEN_CARD)):
            return None
        on_left = self.survey.here % COLUMNS >= COLUMNS // 2
        return first_steps.card(on_left, f"Any key · {control_label(HELP_KEY)} brings it back")

    @property
    def answers(self) -> dict[str, str]:
        """Those of the game's question, if a list of them is on offer."""
        offered = self.switches["lists"] and not self.survey.game.macro.recording
        return bars.letter_answers(self.survey) if offered else {}

    @property
    def aims(self) -> list[Aim]:
        """The foes that the player can pick at the game's question, starting from his pick."""
        if self.runner.busy or self.survey.game.macro.recording:
            return []
        found = aims(self.survey)
        first = next((n for n, aim in enumerate(found) if self.target in aim.path), 0)
        return found[first:] + found[:first]

    @property
    def _side_height(self) -> int:
        return sidebar.SMALL_TEXT_HEIGHT if self.switches["small_panels"] else sidebar.HEIGHT

    def open(self, menu: CommandMenu | None) -> None:
        """Show a menu, or none. A new one stands clear of any fight."""
        survey, is_new = self.survey, menu and menu.description_row is None
        if menu and is_new and survey.monsters and not menu.beside:
            menu.keep_clear_of([divmod(cell, COLUMNS) for cell in (survey.here, *survey.monsters)])
        self.menu = menu

    def side_row(self, row: int, column: int) -> sidebar.Row:
        if not self.switches["panels"]:
            return sidebar.Row()
        return sidebar.row_at(self.survey, row, column, self._side_height)

    def cell_under(self, row: int, column: int) -> Cell | None:
        """That of the map, or of a thing that the side panels list as in view."""
        return cell_at(row, column) if on_map(row, column) else self.side_row(row, column).cell

    def buttons(self) -> Reminders | Answers | None:
        game = self.survey.game
        if self.menu or game.macro.recording or self.runner.hurried:
            return None
        if self.at_ease or self.runner.busy or game.asking in (None, Asking.MORE):
            keys = self.switches.unused_keys() if self.shows_map else {}
            return Reminders(keys, self._alerts(), self.pointer) if keys else None
        keys = bars.answer_keys(self.survey) if self.by_mouse and not self.aims else {}
        return Answers(keys, self.pointer) if keys else None

    def views(self) -> list[View]:
        return [view for view in self._views() if view is not None]

    def _views(self) -> Iterator[View | None]:
        """The remark comes after all but what belongs to the pointer, where scripts look for it."""
        survey, buttons = self.survey, self.buttons()
        if self.switches["panels"]:
            yield sidebar.side_panel(survey, self._side_height)
        if not self.shows_map:
            yield buttons
            return
        if self.switches["alerts"]:
            yield self._alerts()
            yield bars.low_hp_mark(survey)
        yield from self._marks()
        if offered := self.aims:
            yield labels.aim_tip(offered)
        elif survey.sight.dark_room and self.switches.is_due(SEEN_DARK):
            yield first_steps.DARK_ROOM
        if self.passed:
            yield labels.passed_messages(survey, self.passed)
        if self.menu:
            yield self.menu
            return
        yield self.card
        if self.runner.hurried:
            yield PAUSE_FIRST
        remark, about = self._remark(), self._description()
        if isinstance(remark, Offer) and not about:  # which takes its rows
            yield remark.advice
        if not isinstance(buttons, Answers):  # they take its row
            yield remark
        yield buttons
        if about:
            yield ThingDescription(about)
        if (cell := self._pointed_cell()) is not None:
            yield labels.pointer_label(survey, cell)

    def _marks(self) -> list[MapMark]:
        if self.menu:
            return []
        survey, remark = self.survey, self.runner.remark
        line = next((aim.path for aim in self.aims), self.line_of_fire)
        marks = labels.marks_along(survey, line, Marking.TARGET)
        if isinstance(remark, Offer):
            marks += labels.marks_for_search(survey, remark.spots)
        if (cell := self._pointed_cell()) is not None:
            marks += labels.marks_for_pointer(survey, cell)
        return marks

    def _alerts(self) -> Alerts:
        return bars.alerts(self.survey) if self.switches["alerts"] else Alerts(())

    def _remark(self) -> Remark | None:
        game = self.survey.game
        if game.asking is Asking.LAST_MORE:
            return None
        if game.hero.in_labyrinth and game.topic_shown is Topic.SAVE_QUESTION:
            return LABYRINTH_WARNING
        if game.macro.recording:
            return RECORDING
        if offered := self.aims:
            return labels.aim_remark(self.survey, offered[0])
        if self.answers:
            return LIST_ANSWERS
        if self.cursor is not None:
            return (self.runner.request == self.cursor and self.runner.remark) or CURSOR_KEYS
        is_newcomer = self.at_ease and not game.turn and not controller_in_use()
        return self.runner.remark or (WELCOME if is_newcomer else None)

    def _pointed_cell(self) -> Cell | None:
        free = self.at_ease and not self.runner.busy
        if self.cursor is not None or not (self.pointer and free):
            return self.cursor
        cell = self.cell_under(*self.pointer)  # the mouse shows by itself where all is blank
        return cell if cell is not None and thing_at(self.survey, cell) else None

    def _description(self) -> str:
        survey, cell = self.survey, self._pointed_cell()
        row = self.side_row(*self.pointer) if self.pointer and self.at_ease else sidebar.Row()
        if row.item:
            name = capitalized(describe(survey.game, row.item, row.slot))
            return f"{name}. {facts.of_item(survey.game, row.item)}"
        return "" if cell is None else facts.of_cell(survey, cell)
