"""A player of MAG who sees the whole level, but changes the game only by pressing keys."""

import random
from collections import deque
from collections.abc import Callable

from retro.core.disk import MemoryDisk
from retro.core.runner import Runner
from retro.descriptions.setup import Seed, split_seed
from retro.games.mag import Build, Mag
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.items.item import Mark
from retro.games.mag.items.kinds import FACTS, KINDS, SYMBOLS, Category, Kind
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import STEP, Cell, direction_to, within
from retro.games.mag.world.terrain import Has

DIRECTIONS = "kulnjbhy"
MOST_QUESTIONS = 20  # after one command; then the player backs out
MOST_KEYS = 2500  # in one game, so that a script that is stuck still ends


class GameEndedError(Exception):
    """The script wants a key pressed, but the program is over or the game is long enough."""


class Player:
    def __init__(self, seed: Seed, level: int) -> None:
        number, dos = split_seed(seed)
        build = Build.DOS if dos else Build.GCC
        program = Mag(seed=number, level=level, disk=MemoryDisk(), build=build)
        self.game = program.game
        self.keys: list[str] = []
        self.random = random.Random(number)
        self.runner = Runner(program)
        self.runner.settle()
        self.do("A", "return")

    # Keys

    def press(self, key: str) -> None:
        if not self.runner.running or len(self.keys) >= MOST_KEYS:
            raise GameEndedError
        self.keys.append(key)
        self.runner.press(key)

    def do(self, command: str, *answers: str) -> None:
        """Give a command and answer until the next is due: from `answers`, then by chance."""
        left, pauses, guesses = deque(answers), 0, 0
        self.press(command)
        while (asking := self.game.asking) is not Asking.COMMAND:
            if asking in (Asking.MORE, Asking.LAST_MORE, Asking.PAGE, Asking.LOOK):
                pauses += 1
                self.press("space" if pauses < 3 else "p")  # `p` skips the rest
            elif left:
                self.press(left.popleft())
            else:
                guesses += 1
                self.press(self._guess(asking) if guesses < MOST_QUESTIONS else "escape")

    def _guess(self, asking: Asking | None) -> str:
        match asking:
            case Asking.ITEM:
                return self.game.pack.letter(self.random.randrange(len(self.game.pack)))
            case Asking.DIRECTION:
                return self.aim()
            case Asking.TEXT:
                return "return"
        return self.random.choice("lr" * 5 + "abcdefghjk")  # a hand, or a species to wipe out

    # Wizard's commands

    def become_wizard(self, rank: int | None = None) -> None:
        """A wizard plays on after dying. With no `rank`, he takes rank 18 and +10 arms."""
        self.do("ctrl+w", *"frakola", "return")
        for key in ["m"] if rank is None else ["ctrl+x"] * (rank - 1):
            self.do(key)

    def conjure(self, kind: Kind, count: int = 1, bonus: int = 0) -> None:
        category = FACTS[kind].category
        bonuses = (category is Category.WEAPON) + (Category.WAND <= category <= Category.SHIELD)
        numbers = [key for n in [bonus] * bonuses + [count] for key in (*str(n), "return")]
        self.do("O", SYMBOLS[category], chr(ord("a") + KINDS[category].index(kind)), *numbers)

    def summon(self, letter: str) -> None:
        """Only with room to spare, since the game looks for a free cell beside the hero."""
        if len(self.monsters_within(1)) < 3:
            self.do("M", letter)

    def reveal(self) -> None:
        """Put the whole level on the screen, and so into the hashes."""
        for keys in ("#", "^", "Do", "Dm"):
            self.do(*keys)

    # The pack

    def use(self, command: str, kind: Kind, *answers: str) -> None:
        """Give a command for an item, if it is still in the pack."""
        if letter := self.letter_of(kind):
            self.do(command, letter, *answers)

    def letter_of(self, kind: Kind) -> str | None:
        pack = self.game.pack
        return next((pack.letter(n) for n, item in enumerate(pack) if item.kind is kind), None)

    def show_pack(self) -> None:
        """List the pack over the map, and so in the hashes."""
        self.do("d", "space", "escape")

    def identify_pack(self) -> None:
        pack = self.game.pack
        for slot, item in enumerate(pack):
            if Mark.IDENTIFIED not in item.marks:
                self.do("tab", pack.letter(slot), "escape")
        self.show_pack()

    # Monsters

    def monsters_within(self, distance: int) -> list[Monster]:
        here = self.game.hero.cell
        return [
            m for m in self.game.level.monsters if not m.dead and within(here, m.cell, distance)
        ]

    def aim(self) -> str:
        """At a monster close by, or else anywhere."""
        if near := self.monsters_within(1) or self.monsters_within(4):
            return DIRECTIONS[direction_to(self.game.hero.cell, near[0].cell)]
        return self.random.choice(DIRECTIONS)

    def strike(self) -> bool:
        """Hit a neighbour. False if there is none in reach."""
        here = self.game.hero.cell
        for monster in self.monsters_within(1):
            direction = direction_to(here, monster.cell)
            if self._can_step(here, direction):
                self.do(DIRECTIONS[direction])
                return True
        return False

    def fight(self, most_blows: int = 30) -> None:
        for _ in range(most_blows):
            if not self.strike():
                return

    # Time and place

    def rest(self, turns: int) -> None:
        """Stand still, whatever happens."""
        for _ in range(turns):
            self.do(".")

    def wait(self, turns: int) -> None:
        """Let time pass in few keys, fighting whatever comes."""
        end = self.game.turn + turns
        for _ in range(turns):
            if self.game.turn >= end:
                return
            if not self.strike():
                for key in f"{min(end - self.game.turn, 40)}.":
                    self.do(key)

    def wander(self, steps: int) -> None:
        for _ in range(steps):
            self.do(self.random.choice(DIRECTIONS))

    def approach(self, monster: Monster, distance: int) -> bool:
        return self.go_until(lambda cell: within(cell, monster.cell, distance))

    def go_to(self, goal: Cell, most_steps: int = 150) -> bool:
        return self.go_until(lambda cell: cell == goal, most_steps)

    def go_until(self, is_goal: Callable[[Cell], object], most_steps: int = 150) -> bool:
        """Walk to the nearest goal, through monsters and secret doors. False on giving up."""
        for _ in range(most_steps):
            level, here = self.game.level, self.game.hero.cell
            if is_goal(here):
                return True
            direction = self._first_step(is_goal)
            if direction is None:
                return False
            ahead = here + STEP[direction]
            if level.is_secret_door(ahead):
                self.do("s")
            elif level.flags[ahead] & Has.DOOR and level.door_at(ahead).lock:
                if not self.game.hero.is_wizard:
                    return False
                self.conjure(Kind.SKELETON_KEY)
                self.use("ctrl+k", Kind.SKELETON_KEY, DIRECTIONS[direction])
            else:
                self.do(DIRECTIONS[direction])
        return False

    def _first_step(self, is_goal: Callable[[Cell], object]) -> int | None:
        start = self.game.hero.cell
        first_steps: dict[Cell, int | None] = {start: None}
        queue = deque([start])
        while queue:
            cell = queue.popleft()
            if is_goal(cell):
                return first_steps[cell]
            for direction in range(8):
                ahead = cell + STEP[direction]
                if ahead not in first_steps and self._can_step(cell, direction):
                    first_steps[ahead] = direction if cell == start else first_steps[cell]
                    queue.append(ahead)
        return None

    def _can_step(self, cell: Cell, direction: int) -> bool:
        level, ahead = self.game.level, cell + STEP[direction]
        if level.flags[ahead] & Has.STONE and not level.is_secret_door(ahead):
            return False
        return direction % 2 == 0 or not level.cuts_corner(cell, direction)


Script = Callable[[Player], None]
