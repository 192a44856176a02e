"""Where the hero is being shot at from, by the messages and by the streak of a bolt."""

from retro.assist.mag.knowledge import meanings
from retro.games.mag.game import Game
from retro.games.mag.items.bolts import STROKES
from retro.games.mag.screens.top_line import Message
from retro.games.mag.world.geometry import DIRECTION_NAMES, STEP, Cell, Direction, diggable

QUIET_TURNS = 10  # one that has a clear shot takes it every other turn
LONGEST_SHOT = 19
MOST_DAMAGE = {"boulder": 30, "flame": 36, "frost": 24, "crackling": 30, "force": 24, "globe": 9}
ZAP = ord("z")  # the hero's own bolt can come back


class IncomingShots:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.turn: int | None = None  # of the latest
        self.direction: Direction | None = None  # the screen shows none for a seen archer
        self.cell: Cell = 0  # the line of fire is known from here on
        self.damage = 0  # the most that the latest could have done, if it was more than an arrow

    @property
    def recent(self) -> bool:
        return self.turn is not None and self._game.turn - self.turn < QUIET_TURNS

    @property
    def this_turn(self) -> bool:
        return self.turn == self._game.turn

    @property
    def line(self) -> list[Cell]:
        """The cells where the shooter may be, nearest first."""
        if not self.recent or self.direction is None:
            return []
        cells = [self.cell + STEP[self.direction] * n for n in range(1, LONGEST_SHOT + 1)]
        return cells[: next((n for n, cell in enumerate(cells) if not diggable(cell)), None)]

    def hear(self, message: Message, screen_before: bytes) -> None:
        """Call it as the message is posted, while a bolt is still on the screen."""
        template = message.template
        if template in meanings.MISSILE_ARRIVES + meanings.BOLT_ARRIVES:
            self.damage = sum(most for word, most in MOST_DAMAGE.items() if word in message.gist)
        if template in meanings.MISSILE_ARRIVES and "spear" in message.gist:  # a trap's
            self.turn = None
        elif template == meanings.WHISTLE:
            self._note(DIRECTION_NAMES.index(meanings.side_of(message)))
        elif template in meanings.TAKES_AIM and not self.this_turn:
            self._note(None)
        elif template in meanings.BOLT_ARRIVES and self._game.command.key != ZAP:
            if not self.this_turn or self.direction is None:  # else it has bounced off a wall
                self._note(self._streak(screen_before))
        elif template in meanings.MONSTER_GONE:
            self.turn = None

    def _note(self, direction: Direction | None) -> None:
        self.turn, self.direction, self.cell = self._game.turn, direction, self._game.hero.cell

    def _streak(self, screen_before: bytes) -> Direction | None:
        here, codes = self._game.hero.cell, self._game.bios.codes.flat
        for direction, step in enumerate(STEP):
            if codes[here + step] == STROKES[direction % 4] != screen_before[here + step]:
                return direction
        return None
