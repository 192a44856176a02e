"""A game in progress: its state, its machine, and the calls that every rule makes."""

import datetime
from collections.abc import Callable
from dataclasses import fields

from retro.core.disk import Disk
from retro.games.mag.build import Build
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.items import figures
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.pack import FINGERS, Place
from retro.games.mag.originals import Originals
from retro.games.mag.screens import top_line
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.sentences import shortened, was_worded_as
from retro.games.mag.state import Adventure, State
from retro.games.mag.timers import Event
from retro.games.mag.topics import Topic
from retro.games.mag.world.level import Room
from retro.pc import Bios
from retro.pc.rand import Rand
from retro.pc.video import BELL

SAPPHIRE_DEPTH = 25


class GameOver(Exception):  # noqa: N818 - an orderly end, not an error
    """Unwinds the game to the end of the program."""

    def __init__(self, fate: str, *, saved: bool = False) -> None:
        super().__init__(fate)
        self.fate = fate
        self.saved = saved


class Game(State):
    def __init__(
        self,
        bios: Bios,
        disk: Disk,
        seed: int,
        today: datetime.date,
        originals: Originals,
        on_break: Callable[["Game"], object],
        build: Build = Build.GCC,
    ) -> None:
        super().__init__(build=build)
        self.bios = bios
        self.disk = disk
        self.today = today
        self.originals = originals
        self.on_break = on_break
        self.on_message: Callable[[top_line.Message], None] | None = None
        self.last_said: top_line.Message | None = None  # even if it was dropped as a repeat
        self.asking: Asking | None = None
        self.rng = Rand(seed)
        self.roll = self.rng.below  # roll(n) is from 0 to n - 1
        self.keys_read = 0  # in the whole game
        self.journals_chances = 0  # in no snapshot, since the attempts at a game share those
        self.at_last_page = False  # the tombstone or the way out, before the Hall of Heroes
        self.left_as_json: dict[int, bytes] = {}  # of `levels_left`, which do not change meanwhile
        self.display.connect(bios.video, build)

    def adopt(self, state: Adventure) -> None:
        """Take on a stored adventure, or a whole stored state."""
        for field in fields(state):
            setattr(self, field.name, getattr(state, field.name))
        self.left_as_json.clear()
        self.display.connect(self.bios.video, self.build)

    @property
    def second_chances(self) -> int:
        return max(self.journals_chances, self.chronicle.second_chances)

    @property
    def on_sapphire_level(self) -> bool:
        return self.depth == SAPPHIRE_DEPTH

    @property
    def hero_room(self) -> Room | None:
        return self.level.room(self.hero.room)

    @property
    def captor(self) -> Monster | None:
        """The monster that is coiled round the hero."""
        return None if self.hero.captor is None else self.level.monsters[self.hero.captor]

    @property
    def topic_shown(self) -> Topic | None:
        """The topic of the message on the top line. None for one that came with a snapshot."""
        said = self.last_said
        return said.topic if said and self.top_line.gist.endswith(said.gist) else None

    def one_in(self, odds: int) -> bool:
        return not self.roll(odds)

    def pick(self, span: range) -> int:
        return span[self.roll(len(span))]

    def dice(self, count: int, sides: int) -> int:
        return sum(self.roll(sides) + 1 for _ in range(count))

    def words(self, template: str, /, **values: object) -> str:
        """A sentence of ours, or the original's for it if the player has that."""
        return self.originals.translate(template, values)

    def say(
        self,
        template: str,
        /,
        *,
        overprint: bool = False,
        topic: Topic | None = None,
        **values: object,
    ) -> None:
        """Put a message on the top line. With `overprint`, the next one replaces it unasked."""
        gist = template.format_map(values)
        if topic is Topic.ATTACKED:
            self.chronicle.note_blow(self.turn)
        if "monster" in values:
            self.chronicle.note_named(str(values["monster"]), self.turn)
        if was_worded_as(self.top_line.gist, template, values):
            self.top_line.gist = gist  # it is a repeat, and More prompts depend on seeing that
        if self.originals.translates(template):
            text = fitted = self.words(template, **values)  # it loses its end, as it did
        else:
            text, fitted = gist, shortened(template, values, top_line.LONGEST_MESSAGE - overprint)
        top_line.post(self, top_line.Message(template, gist, text, overprint, topic), fitted)

    def show(self, text: str, topic: Topic | None = None) -> None:
        """Put a name or label on the top line, as it is."""
        top_line.post(self, top_line.Message("", text, text, overprint=False, topic=topic))

    def interrupt(self) -> None:
        """Ctrl+C at a More prompt."""
        self.on_break(self)

    def bell(self) -> None:
        if self.options.bell:
            self.bios.video.teletype(BELL)

    def refuse(self, template: str, /, **values: object) -> None:
        """Say something and ring the bell."""
        self.say(template, overprint=False, topic=None, **values)
        self.bell()

    def schedule(self, event: Event, turns: int) -> None:
        if not self.timers.add(event, self.turn, turns):
            self.say("Too much is happening at once!")

    def hasten(self, event: Event) -> bool:
        """Make an event due now. False if it is not pending."""
        slot = self.timers.slot_of(event)
        if slot is not None:
            self.timers.due[slot] = self.turn
        return slot is not None

    def rings_of(self, kind: Kind) -> int:
        """How many worn rings act as `kind`. Asking can draw a number, so order counts."""
        left, right = FINGERS
        return self._acts_as(left, kind) + self._acts_as(right, kind)

    def ring_bonus(self, *kinds: Kind) -> int:
        """The total enchantment of the worn rings that act as each of `kinds`, asked in turn."""
        return sum(
            self.pack[self.pack.equipped[finger]].enchantment
            for kind in kinds
            for finger in FINGERS
            if self._acts_as(finger, kind)
        )

    def _acts_as(self, finger: Place, kind: Kind) -> bool:
        if finger not in self.pack.equipped:
            return False
        worn = self.pack.kind_at(finger)
        return worn is kind or (worn is Kind.RING_OF_RANDOMNESS and self.one_in(figures.ODDS[worn]))
