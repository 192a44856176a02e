"""The lines round the status line: alerts, and keys that can be clicked."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from retro.assist.mag.knowledge import meanings
from retro.assist.mag.knowledge.danger import is_badly_hurt
from retro.assist.mag.knowledge.survey import Survey
from retro.assist.mag.panels.labels import BLACK
from retro.core.keys import key_label
from retro.games.mag.creatures.hero import Hero
from retro.games.mag.items.pack import Place
from retro.games.mag.screens import status_line
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import COLUMNS
from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme

ALERT_ROW = 22  # no level reaches it
ANSWER_ROW = 24
HP_FIELD = slice(11, 18)  # of the status line
GAP = 2

UNDER_FIRE, SAPPHIRE_LEFT = "under fire", "Sapphire left"
AILMENTS = ("blind", "confused", "deluded", "stuck", "strangled")
BOONS = ("hasted", "invisible", "levitating", "polymorphed", "confusing_touch")


class Button(NamedTuple):
    row: int
    column: int
    key: str
    label: str

    @property
    def text(self) -> str:
        return f"{key_label(self.key)} {self.label}"

    def covers(self, row: int, column: int) -> bool:
        return row == self.row and 0 <= column - self.column < len(self.text)


def conditions(hero: Hero) -> list[str]:
    states = ["fainting" if hero.fainting else "hungry"] * (hero.hungry or hero.fainting)
    states += ["held"] * (hero.captor is not None)
    return states + [name.replace("_", " ") for name in AILMENTS + BOONS if getattr(hero, name)]


def circumstances(survey: Survey) -> list[str]:
    """What calls for an alert besides the hero's own state."""
    left = any(chart.sapphire in chart.left for chart in survey.charts.values())
    weapon = survey.game.pack.at(Place.RIGHT_HAND)
    states = [UNDER_FIRE] * bool(survey.shots.recent) + [SAPPHIRE_LEFT] * left
    return states + ([f"{weapon.true_name} in hand"] if weapon and survey.holds_launcher else [])


def alerts(hero: Hero, theme: Theme, more: Sequence[str] = ()) -> list[Panel]:
    """From the left of `ALERT_ROW`, as many as fit."""
    panels, column = [], 0
    for state in ["low health"] * is_badly_hurt(hero) + conditions(hero) + [*more]:
        text = f" {state.capitalize()} "
        if state in ("low health", "fainting", "strangled", UNDER_FIRE, SAPPHIRE_LEFT):
            ink, paper = theme.text, theme.alarm
        else:
            ink, paper = BLACK, theme.good if state.replace(" ", "_") in BOONS else theme.warning
        if column + len(text) <= COLUMNS:
            panels.append(Panel(ALERT_ROW, column, [text], ink, paper))
            column += len(text) + 1
    return panels


def low_hp_mark(survey: Survey, theme: Theme) -> list[Panel]:
    if not is_badly_hurt(survey.game.hero):
        return []
    text = survey.game.bios.codes[status_line.ROW, HP_FIELD].tobytes().decode("cp437")
    return [Panel(status_line.ROW, HP_FIELD.start, [text], theme.text, theme.alarm)]


def reminder_buttons(keys: Mapping[str, str], first_free: int) -> list[Button]:
    """At the right of `ALERT_ROW`. The first ones make way for alerts."""
    buttons, end = [], COLUMNS
    for key, label in reversed(list(keys.items())):
        button = Button(ALERT_ROW, 0, key, label)
        end -= len(button.text)
        if end >= first_free:
            buttons.append(button._replace(column=end))
        end -= GAP
    return buttons[::-1]


def letter_answers(survey: Survey) -> dict[str, str]:
    """Those of a question that takes nothing but one of two letters."""
    question = survey.latest.template if survey.game.asking is Asking.ANSWER else ""
    if meanings.asks_yes_or_no(question):
        return {"y": "yes", "n": "no"}
    return {"l": "left hand", "r": "right hand"} if meanings.asks_for_hand(question) else {}


def answer_buttons(survey: Survey) -> list[Button]:
    """The answers to the game's question, for a player who has only the mouse in hand."""
    asking, question = survey.game.asking, survey.latest.template
    answers = {"escape": "cancel"}
    if asking is Asking.LAST_MORE:
        answers = {"space": "go on"}
    elif asking not in (Asking.ANSWER, Asking.TEXT, Asking.DIRECTION):
        answers = {}
    elif question == meanings.HOW_MANY:
        answers = {
            "return": "all" if asking is Asking.ANSWER else "done, or all",
            "1": "one",
        } | answers
    elif asking is Asking.TEXT:
        answers = {"return": "done"} | (answers if survey.started else {})
    elif letters := letter_answers(survey):
        answers = letters | ({} if "n" in letters else answers)
    buttons, column = [], 1
    for key, label in answers.items():
        buttons.append(Button(ANSWER_ROW, column, key, label))
        column += len(buttons[-1].text) + 2 * GAP
    return buttons


def button_panels(
    buttons: list[Button], pointer: tuple[int, int] | None, theme: Theme
) -> list[Panel]:
    panels = []
    for button in buttons:
        row, column, key, _ = button
        if pointer and button.covers(*pointer):
            panels.append(Panel(row, column, [button.text], theme.chosen_ink, theme.chosen_paper))
        else:
            panels.append(Panel(row, column, [button.text], theme.faint, BLACK))
            panels.append(Panel(row, column, [key_label(key)], theme.frame, BLACK))
    return panels
