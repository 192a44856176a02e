"""The lines round the status line: alerts, and keys that can be clicked."""

from retro.assist.mag.knowledge import meanings
from retro.assist.mag.knowledge.danger import is_badly_hurt
from retro.assist.mag.knowledge.launchers import holds_launcher
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.creatures.hero import Hero
from retro.games.mag.items.pack import Place
from retro.games.mag.screens import status_line
from retro.games.mag.screens.keyboard import Asking
from retro.views.data import Alert, Alerts, Emphasis, Highlight

HP_FIELD = slice(11, 18)  # of the status line

LOW_HEALTH, UNDER_FIRE, SAPPHIRE_LEFT = "low health", "under fire", "Sapphire left"
AILMENTS = ("blind", "confused", "deluded", "stuck", "strangled")
BOONS = ("hasted", "invisible", "levitating", "polymorphed", "confusing_touch")
DANGERS = (LOW_HEALTH, "fainting", "strangled", UNDER_FIRE, SAPPHIRE_LEFT)


def conditions(hero: Hero) -> list[str]:
    states = ["fainting" if hero.fainting else "hungry"] * (hero.hungry or hero.fainting)
    states += ["held"] * (hero.captor is not None)
    return states + [name.replace("_", " ") for name in AILMENTS + BOONS if getattr(hero, name)]


def circumstances(survey: Survey) -> list[str]:
    """What calls for an alert besides the hero's own state."""
    left = any(chart.sapphire in chart.left for chart in survey.charts.values())
    weapon = survey.game.pack.at(Place.RIGHT_HAND)
    states = [UNDER_FIRE] * bool(survey.shots.recent) + [SAPPHIRE_LEFT] * left
    return states + (
        [f"{weapon.true_name} in hand"] if weapon and holds_launcher(survey.game.pack) else []
    )


def alerts(survey: Survey) -> Alerts:
    hero = survey.game.hero
    states = [LOW_HEALTH] * is_badly_hurt(hero) + conditions(hero) + circumstances(survey)
    return Alerts([Alert(state, _emphasis_of(state)) for state in states])


def _emphasis_of(state: str) -> Emphasis:
    if state in DANGERS:
        return Emphasis.DANGER
    return Emphasis.GOOD if state.replace(" ", "_") in BOONS else Emphasis.WARNING


def low_hp_mark(survey: Survey) -> Highlight | None:
    if not is_badly_hurt(survey.game.hero):
        return None
    text = survey.game.bios.codes[status_line.ROW, HP_FIELD].tobytes().decode("cp437")
    return Highlight((status_line.ROW, HP_FIELD.start), text)


def letter_answers(survey: Survey) -> dict[str, str]:
    """Those of a question that takes nothing but one of two letters."""
    question = survey.latest.template if survey.game.asking is Asking.ANSWER else ""
    if meanings.asks_yes_or_no(question):
        return {"y": "yes", "n": "no"}
    return {"l": "left hand", "r": "right hand"} if meanings.asks_for_hand(question) else {}


def answer_keys(survey: Survey) -> dict[str, str]:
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
    return answers
