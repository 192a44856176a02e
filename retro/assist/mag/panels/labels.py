"""What is shown over the map: marks on it, what the pointer is on, and what was passed."""

from collections.abc import Sequence

from retro.assist.mag.knowledge.aiming import Aim
from retro.assist.mag.knowledge.chart import WALKABLE
from retro.assist.mag.knowledge.meanings import is_question
from retro.assist.mag.knowledge.names import monster_at, thing_at
from retro.assist.mag.knowledge.routes import find_route
from retro.assist.mag.knowledge.survey import Survey
from retro.core.keys import control_label
from retro.games.mag.items.naming import capitalized
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.screens.top_line import Message
from retro.games.mag.world.geometry import COLUMNS, Cell, bearing
from retro.games.mag.world.terrain import Tile
from retro.video.charset import Order
from retro.video.codepages import UNICODE
from retro.views.data import MapLabel, MapMark, Marking, PassedMessages, Remark


def mark(survey: Survey, cell: Cell, kind: Marking) -> MapMark:
    """It shows the screen as it is now, so a missile is seen to fly along its line."""
    place = divmod(cell, COLUMNS)
    return MapMark(place, kind, UNICODE[Order.CP437][survey.game.bios.codes[place]])


def marks_along(survey: Survey, cells: Sequence[Cell], last: Marking) -> list[MapMark]:
    return [
        mark(survey, cell, last if number == len(cells) else Marking.ROUTE)
        for number, cell in enumerate(cells, 1)
    ]


def marks_for_search(survey: Survey, spots: Sequence[Cell]) -> list[MapMark]:
    """The first is where `Z` would go."""
    return [
        mark(survey, cell, Marking.SEARCH if rank else Marking.BEST_SEARCH)
        for rank, cell in enumerate(spots)
        if cell != survey.here and not survey.shows_monster(cell)
    ]


def marks_for_pointer(survey: Survey, cell: Cell) -> list[MapMark]:
    """The cell, and the way that a click would take."""
    chart, route = survey.chart, []
    if chart.tiles[cell] in WALKABLE and cell != survey.here:
        route = find_route(chart, survey.here, cell.__eq__, traps=True, shun=survey.monsters)
    return marks_along(survey, [*route[:-1], cell], Marking.POINTER)


def pointer_label(survey: Survey, cell: Cell) -> MapLabel:
    blank = "solid rock" if survey.chart.tiles[cell] == Tile.ROCK else "unexplored"
    return MapLabel(divmod(cell, COLUMNS), thing_at(survey, cell) or blank, survey.here // COLUMNS)


def aim_remark(survey: Survey, aim: Aim, *, has_others: bool) -> Remark:
    cell, steps = aim.path[-1], len(aim.path)
    side = bearing(survey.here, cell)
    if cell in survey.monsters:
        foe = f"{capitalized(monster_at(survey, cell))}, {steps} {side}"
        sure, possible = aim.reach and steps <= aim.reach[0], aim.reach and steps <= aim.reach[-1]
        verdict = "may bounce back" if aim.may_bounce else "in range"
        verdict = verdict if sure else "may fall short" if possible else "out of range"
    else:
        foe, verdict = f"The shooter, {side}", "unseen"
    reach = f" (flies {aim.reach[0]}-{aim.reach[-1]})" if aim.reach else ""
    keys = f"{control_label('return')} fires" + f", {control_label('tab')} next" * has_others
    return Remark(f"{foe}: {verdict}{reach}. {keys}.")


def passed_messages(survey: Survey, said: Sequence[Message]) -> PassedMessages:
    game, prompt = survey.game, None
    if game.asking is not Asking.COMMAND:
        prompt = game.bios.codes[0].tobytes().decode("cp437").rstrip()
        prompt += " _" * (game.asking in (Asking.ANSWER, Asking.TEXT, Asking.DIRECTION))
        said = said[:-1] if said and said[-1] is survey.latest else said
    texts = [message.text for message in said if not is_question(message.template)]
    return PassedMessages(texts, prompt, survey.here // COLUMNS)
