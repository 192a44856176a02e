"""Where shots at the hero come from, by what the screen and the messages say of them."""

from itertools import takewhile

from retro.assist.mag.knowledge import attacks, meanings
from retro.assist.mag.knowledge.chart import Chart, ShotAtHero
from retro.games.mag.game import Game
from retro.games.mag.items.bolts import STROKES
from retro.games.mag.screens.top_line import Message
from retro.games.mag.world.geometry import DIRECTION_NAMES, STEP, Cell, Direction, diggable

QUIET_TURNS = 10  # one that has a clear shot takes it every other turn
LONGEST_SHOT = 19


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
        elif template in meanings.BOLT_ARRIVES and game.command.key != meanings.ZAP:  # not his own
            # A second in one turn has bounced off a wall.
            direction = self._streak(screen_before) if direction is None else direction
        elif not (template in meanings.TAKES_AIM or (arrives and self.this_turn)):
            return
        is_bolt = template in meanings.BOLT_ARRIVES
        damage = (attacks.next_bolt if is_bolt else attacks.next_missile)(message.gist).damage
        if earlier := self.recent:  # there may be two shooters, or one with many kinds of bolt
            damage = max(damage, earlier.damage)
        chart.shot = ShotAtHero(game.turn, game.hero.cell, direction, damage)

    def _streak(self, screen_before: bytes) -> Direction | None:
        here, codes = self._game.hero.cell, self._game.bios.codes.flat
        for direction, step in enumerate(STEP):
            if codes[here + step] == STROKES[direction % 4] != screen_before[here + step]:
                return direction
        return None
