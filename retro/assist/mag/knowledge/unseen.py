"""Following unseen attackers, near or shooting from afar, by what the messages say of them."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from retro.assist.mag.knowledge import meanings
from retro.assist.mag.knowledge.chart import Chart, ShotAtHero
from retro.games.mag.game import Game
from retro.games.mag.items.bolts import STROKES
from retro.games.mag.screens.top_line import Message
from retro.games.mag.world.geometry import DIRECTION_NAMES, STEP, Cell, Direction, diggable

QUIET_TURNS = 10  # one that has a clear shot takes it every other turn
LONGEST_SHOT = 19
ZAP = ord("z")  # the hero's own bolt can come back


class UnseenFoe:
    def __init__(self) -> None:
        self.cells: list[Cell] = []  # where it may be, likeliest first; none if it is not near
        self._heard = False  # in the latest turn

    def follow(
        self, messages: Iterable[Message], origin: Cell, here: Cell, struck: Sequence[Cell]
    ) -> None:
        """Take in a turn, in which the hero went from `origin` to `here`.

        If he struck a blow, and at no monster on the screen, it was at one of the cells `struck`.
        """
        # One that he has just walked away from is at his heels.
        chasing, heard = self._heard and origin != here, False
        likely = [*struck, *self.cells] if len(struck) == 1 else self.cells
        for message in messages:
            if message.template in meanings.MONSTER_GONE:
                chasing = heard = False
                likely = []
            elif message.template == meanings.LUNGE:
                side = meanings.side_of(message)
                heard, likely = True, [here + STEP[DIRECTION_NAMES.index(side)]]
            elif meanings.names_unseen_monster(message) or (
                message.template == meanings.MISS and struck
            ):
                heard = True
        around = [here + step for step in STEP]
        # One that has attacked has seldom moved as well.
        ranked = [*likely, origin, *around] if heard else [origin, *around] * chasing
        self.cells = [cell for cell in dict.fromkeys(ranked) if cell in around]
        self._heard = heard


class IncomingShots:
    """It keeps the latest on the chart, which is stored with the game."""

    def __init__(self, game: Game, chart: Chart) -> None:
        self._game, self._chart = game, chart

    @property
    def recent(self) -> ShotAtHero | None:
        shot = self._chart.shot
        return shot if shot and self._game.turn - shot.turn < QUIET_TURNS else None

    @property
    def this_turn(self) -> bool:
        return self._chart.shot is not None and self._chart.shot.turn == self._game.turn

    @property
    def line(self) -> list[Cell]:
        """The cells where the shooter may be, nearest first."""
        if not (shot := self.recent) or shot.direction is None:
            return []
        cells = (shot.cell + STEP[shot.direction] * n for n in range(1, LONGEST_SHOT + 1))
        return list(takewhile(diggable, cells))

    def hear(self, message: Message, screen_before: bytes) -> None:
        """Call it as the message is posted, while a bolt is still on the screen."""
        game, chart, template = self._game, self._chart, message.template
        arrives = template in meanings.MISSILE_ARRIVES
        direction = chart.shot.direction if chart.shot and self.this_turn else None
        if template in meanings.MONSTER_GONE or (arrives and "spear" in message.gist):  # a trap's
            chart.shot = None
            return
        if template == meanings.WHISTLE:
            direction = DIRECTION_NAMES.index(meanings.side_of(message))
        elif template in meanings.BOLT_ARRIVES and game.command.key != ZAP:
            # A second in one turn has bounced off a wall.
            direction = self._streak(screen_before) if direction is None else direction
        elif not (template in meanings.TAKES_AIM or (arrives and self.this_turn)):
            return
        damage = sum(most for word, most in meanings.MOST_DAMAGE.items() if word in message.gist)
        chart.shot = ShotAtHero(game.turn, game.hero.cell, direction, damage)

    def _streak(self, screen_before: bytes) -> Direction | None:
        here, codes = self._game.hero.cell, self._game.bios.codes.flat
        for direction, step in enumerate(STEP):
            if codes[here + step] == STROKES[direction % 4] != screen_before[here + step]:
                return direction
        return None
