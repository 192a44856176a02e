"""Putting an observation together."""

from dataclasses import replace

from retro.assist.base import Assistant
from retro.assist.mag.actions.steps import Offer
from retro.assist.mag.assistant import MagAssistant
from retro.assist.mag.knowledge.sight import as_shown
from retro.assist.mag.knowledge.survey import Survey
from retro.assist.mag.observing import surroundings
from retro.assist.mag.observing.items import observe_pack
from retro.assist.mag.observing.questions import observe_question, shows_map
from retro.assist.mag.observing.status import read_status
from retro.assist.mag.panels.bars import conditions
from retro.games.mag import Mag
from retro.games.mag.game import Game
from retro.games.mag.screens.endings import WON
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.screens.top_line import HUNGRY_SIGN
from retro.observation.base import Awaiting, Choice
from retro.observation.mag import MagObservation, Remark
from retro.views import data as views
from retro.views.menu import Menu


def observe(program: Mag, assistant: Assistant) -> MagObservation:
    comforts = assistant if isinstance(assistant, MagAssistant) else None
    game, hero, ending = program.game, program.game.hero, program.ending
    status = read_status(game)
    observation = MagObservation(
        **vars(observe_question(game)),
        **status._asdict(),
        name=hero.name,
        turn=game.turn,
        keys=game.keys_read,
        conditions=tuple(conditions(hero)),
        in_labyrinth=hero.in_labyrinth,
        dead=status.hit_points < 1 <= status.depth and not hero.is_wizard,
        won=bool(ending and ending.fate == WON),
        fate=ending.fate if ending else None,
        pack=observe_pack(game),
        load=hero.load,
        capacity=hero.capacity,
        messages=_new_messages(game),
    )
    if comforts:
        observation = _with_comforts(observation, comforts)
    survey = comforts.survey if comforts else _survey_of_screen(game)
    return _with_surroundings(observation, survey) if survey and survey.started else observation


def _new_messages(game: Game) -> tuple[str, ...]:
    """A game that has just been resumed has only those of its last key."""
    line = game.top_line
    read = game.keys_read - 1 if line.read_at_key is None else line.read_at_key
    if new := tuple(message.text for message in line.posted if message.key > read):
        return new
    # The game does not repeat a message that is still on the top line; it renews it.
    renewed = game.keys_read > read and game.asking is Asking.COMMAND and line.age == 1
    return (line.shown.removeprefix(HUNGRY_SIGN),) if renewed and line.shown else ()


def _with_comforts(observation: MagObservation, comforts: MagAssistant) -> MagObservation:
    """Their menus and their cursor take the keys that would be the game's commands."""
    shown = comforts.views()
    remarks = (_remark(view) for view in shown if isinstance(view, views.Remark))
    observation = replace(observation, remark=next(remarks, None))
    if observation.awaiting is not Awaiting.COMMAND:
        return observation
    if menu := next((view for view in shown if isinstance(view, Menu)), None):
        choices = tuple(Choice(line.key, line.label) for line in menu.lines if line.selectable)
        return replace(observation, awaiting=Awaiting.MENU, question=menu.title, choices=choices)
    return (
        observation if comforts.cursor is None else replace(observation, awaiting=Awaiting.CURSOR)
    )


def _remark(remark: views.Remark) -> Remark:
    if not isinstance(remark, Offer):
        return Remark(text=remark.text, warning=remark.urgent, offers=frozenset())
    offers = frozenset(str(each.name).lower().replace("_", " ") for each in remark.consent)
    return Remark(text=remark.text, warning=remark.urgent or remark.risky, offers=offers)


def _survey_of_screen(game: Game) -> Survey | None:
    """For a game without the comforts: one look, with no memory."""
    if not shows_map(game):
        return None
    survey = Survey(as_shown(game))
    survey.observe()
    return survey


def _with_surroundings(observation: MagObservation, survey: Survey) -> MagObservation:
    piles = surroundings.piles(survey)
    return replace(
        observation,
        position=surroundings.position_of(survey.here),
        area=surroundings.area(survey),
        underfoot=surroundings.underfoot(survey),
        foes=surroundings.foes_in_view(survey),
        detected_foes=surroundings.detected_foes(survey),
        unseen_foe=bool(survey.unseen_foe),
        under_fire=bool(survey.shots.recent),
        items=tuple(pile for pile in piles if pile.in_view),
        remembered_items=tuple(pile for pile in piles if not pile.in_view),
        stairs=surroundings.stairs(survey),
        doors=surroundings.doors(survey),
        traps=surroundings.traps(survey),
    )
