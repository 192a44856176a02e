"""Where the hero is being shot at from, by the messages and by the streak of a bolt."""

from itertools import takewhile

from retro.assist.mag.knowledge import meanings
from retro.assist.mag.knowledge.chart import Chart, ShotAtHero
from retro.games.mag.game import Game
from retro.games.mag.items.bolts import STROKES
from retro.games.mag.screens.top_line import Message
from retro.games.mag.world.geometry import DIRECTION_NAMES, STEP, Cell, Direction, diggable

QUIET_TURNS = 10  # one that has a clear shot takes it every other turn
LONGEST_SHOT = 19
MOST_DAMAGE = {"boulder": 30, "flame": 36, "frost": 24, "crackling": 30, "force": 24, "globe": 9}
ZAP = ord("z")  # the hero's own bolt can come back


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
        damage = sum(most for word, most in MOST_DAMAGE.items() if word in message.gist)
        chart.shot = ShotAtHero(game.turn, game.hero.cell, direction, damage)

    def _streak(self, screen_before: bytes) -> Direction | None:
        here, codes = self._game.hero.cell, self._game.bios.codes.flat
        for direction, step in enumerate(STEP):
            if codes[here + step] == STROKES[direction % 4] != screen_before[here + step]:
                return direction
        return None
