"""What the comforts have on the screen, and how it is drawn."""

from dataclasses import dataclass, field

from retro.assist.mag.actions.steps import Offer
from retro.assist.mag.actions.trip_runner import TripRunner
from retro.assist.mag.comforts import SEEN_CARD, SEEN_DARK, MagSwitches
from retro.assist.mag.knowledge import facts
from retro.assist.mag.knowledge.chart import on_map
from retro.assist.mag.knowledge.survey import Survey
from retro.assist.mag.panels import bars, first_steps, labels, sidebar
from retro.assist.mag.panels.labels import BLACK, MapMark, Marking
from retro.assist.mag.panels.menu import Menu
from retro.games.mag.items.naming import capitalized, describe
from retro.games.mag.screens import status_line
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.screens.top_line import Message
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import COLUMNS, Cell, cell_at
from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme, theme_for
from retro.views.data import Remark

WELCOME = Remark("Z explores, a click walks, and Enter or the right button opens a menu.")
RECORDING = Remark("Recording a macro: keys go straight to the game until }.")
CURSOR_KEYS = Remark("Arrows move, Tab finds the next thing, Enter goes there, m has more. Esc.")
LIST_ANSWERS = Remark("Type a letter, or press Down for a list of the answers.")
PAUSE_FIRST = " Not so fast: read this, pause, and ask again. "
LABYRINTH_WARNING = Remark(
    "Saving here overwrites the level, and the game cannot be won. Answer n.", urgent=True
)


@dataclass
class ComfortOverlay:
    survey: Survey
    switches: MagSwitches
    runner: TripRunner
    menu: Menu | None = None
    pointer: tuple[int, int] | None = None
    by_mouse: bool = False  # whether it was used last, and not the keyboard
    passed: list[Message] = field(default_factory=list)  # what the player had no time to read
    line_of_fire: list[Cell] = field(default_factory=list)
    cursor: Cell | None = None

    @property
    def theme(self) -> Theme:
        return theme_for("cga", not self.survey.game.display.in_color)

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
    def card(self) -> list[Panel]:
        """That of the first game, while it shows."""
        if self.survey.game.turn or not (self.at_ease and self.switches.is_due(SEEN_CARD)):
            return []
        on_left = self.survey.here % COLUMNS >= COLUMNS // 2
        return first_steps.card(self.theme, on_left, "Any key · F1 brings it back")

    @property
    def answers(self) -> dict[str, str]:
        """Those of the game's question, if a list of them is on offer."""
        offered = self.switches["lists"] and not self.survey.game.macro.recording
        return bars.letter_answers(self.survey) if offered else {}

    def side_row(self, row: int, column: int) -> sidebar.Row:
        if not self.switches["panels"]:
            return sidebar.Row()
        return sidebar.row_at(self.survey, self.theme, row, column)

    def cell_under(self, row: int, column: int) -> Cell | None:
        """That of the map, or of a thing that the side panels list as in view."""
        return cell_at(row, column) if on_map(row, column) else self.side_row(row, column).cell

    def buttons(self) -> list[bars.Button]:
        game = self.survey.game
        if self.menu or game.macro.recording or self.runner.hurried:
            return []
        if self.at_ease or self.runner.busy or game.asking in (None, Asking.MORE):
            taken = [panel.column + panel.width + 1 for panel in self._alerts()]
            keys = self.switches.unused_keys() if self.shows_map else {}
            return bars.reminder_buttons(keys, max(taken, default=0))
        return bars.answer_buttons(self.survey) if self.by_mouse else []

    def _marks(self) -> list[MapMark]:
        if self.menu or not self.shows_map:
            return []
        remark = self.runner.remark
        marks = [MapMark(cell, Marking.ROUTE) for cell in self.line_of_fire[:-1]]
        marks += [MapMark(cell, Marking.TARGET) for cell in self.line_of_fire[-1:]]
        marks += labels.marks_for_search(
            self.survey, remark.spots if isinstance(remark, Offer) else ()
        )
        if (cell := self._pointed_cell()) is not None:
            marks += labels.marks_for_pointer(self.survey, cell)
        return marks

    def draw(self) -> list[Panel]:
        """The remark comes after all but what belongs to the pointer, where scripts look for it."""
        survey, theme = self.survey, self.theme
        panels = sidebar.side_panels(survey, theme) if self.switches["panels"] else []
        buttons = bars.button_panels(self.buttons(), self.pointer, theme)
        if not self.shows_map:
            return panels + buttons
        if self.switches["alerts"]:
            panels += self._alerts() + bars.low_hp_mark(survey, theme)
        panels += labels.mark_panels(survey, self._marks(), theme)
        if survey.sight.dark_room and self.switches.is_due(SEEN_DARK):
            panels.append(Panel(1, 0, [first_steps.DARK_ROOM], BLACK, theme.warning))
        if self.passed:
            panels += labels.passed_messages(survey, theme, self.passed)
        if menu := self.menu:
            panels += labels.description(menu.description, menu.bottom, theme, menu.left)
            return panels + menu.panels(theme)
        panels += self.card
        if self.runner.hurried:
            panels.append(Panel(bars.ALERT_ROW, 0, [PAUSE_FIRST], BLACK, theme.warning))
        answering = any(button.row == labels.REMARK_ROW for button in buttons)
        if (remark := self._remark()) and not answering:
            panels.append(labels.remark_line(remark, theme))
        return panels + buttons + self._pointer_panels()

    def _alerts(self) -> list[Panel]:
        if not self.switches["alerts"]:
            return []
        return bars.alerts(self.survey.game.hero, self.theme, bars.circumstances(self.survey))

    def _remark(self) -> Remark | None:
        game = self.survey.game
        if game.hero.in_labyrinth and game.topic_shown is Topic.SAVE_QUESTION:
            return LABYRINTH_WARNING
        if game.macro.recording:
            return RECORDING
        if self.answers:
            return LIST_ANSWERS
        if self.cursor is not None:
            return (self.runner.request == self.cursor and self.runner.remark) or CURSOR_KEYS
        return self.runner.remark or (WELCOME if self.at_ease and not game.turn else None)

    def _pointed_cell(self) -> Cell | None:
        free = self.at_ease and not self.runner.busy
        if self.cursor is not None or not (self.pointer and free):
            return self.cursor
        return self.cell_under(*self.pointer)

    def _pointer_panels(self) -> list[Panel]:
        survey, theme, cell = self.survey, self.theme, self._pointed_cell()
        row = self.side_row(*self.pointer) if self.pointer and self.at_ease else sidebar.Row()
        about = "" if cell is None else facts.of_cell(survey, cell)
        if row.item:
            name = capitalized(describe(survey.game, row.item, row.slot))
            about = f"{name}. {facts.of_item(survey.game, row.item)}"
        label = [] if cell is None else labels.pointer_label(survey, cell, theme)
        return labels.description(about, 0, theme) + label
