"""What is shown over the map: marks on it, what the pointer is on, and what was passed."""

from collections.abc import Sequence

from retro.assist.mag.knowledge.aiming import Aim
from retro.assist.mag.knowledge.chart import WALKABLE
from retro.assist.mag.knowledge.effects import span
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
from retro.views.data import MapLabel, MapMark, Marking, PassedMessages, Remark, Tip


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


def aim_remark(survey: Survey, aim: Aim) -> Remark:
    cell, steps, reach = aim.path[-1], len(aim.path), aim.reach
    side = bearing(survey.here, cell)
    if not reach:
        return Remark("You are too weak to throw that.")
    if cell in survey.monsters:
        verdict = "in range" if steps <= reach[0] else "perhaps too far"
        verdict = verdict if steps <= reach[-1] else "out of range"
        foe = f"{capitalized(monster_at(survey, cell))}, {steps} {side}: {verdict}."
    else:
        foe = f"The unseen shooter, to the {side}."
    return Remark(f"{foe} Your range is {span(reach)}.")


def aim_tip(aims: Sequence[Aim]) -> Tip:
    words = [f"{control_label('return')} fires."]
    words += [f"{control_label('tab')} picks the next foe."] * (len(aims) > 1)
    words += ["A wall may bounce it back at you."] * aims[0].may_bounce
    return Tip(" ".join(words), at_top=True)


def passed_messages(survey: Survey, said: Sequence[Message]) -> PassedMessages:
    game, prompt = survey.game, None
    if game.asking is not Asking.COMMAND:
        prompt = game.bios.codes[0].tobytes().decode("cp437").rstrip()
        prompt += " _" * (game.asking in (Asking.ANSWER, Asking.TEXT, Asking.DIRECTION))
        said = said[:-1] if said and said[-1] is survey.latest else said
    texts = [message.text for message in said if not is_question(message.template)]
    return PassedMessages(texts, prompt, survey.here // COLUMNS)
