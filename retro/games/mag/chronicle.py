"""What has happened in an adventure, for its summary and for going back. It decides no move."""

from dataclasses import dataclass, field

CALM_TURNS = 10  # with no blow; the next blow then begins another fight
LEAD_COMMANDS = 5  # a fight is taken to begin so many commands before its first blow


@dataclass(slots=True)
class Visit:
    """A stay on a level, as it began."""

    depth: int
    in_labyrinth: bool
    key: int | None  # keys pressed in the whole game by then; None if they are not to be had
    turn: int
    max_hp: int
    kills: int = 0
    hp: int | None = None  # None in a game that was stored before version 3

    @property
    def place(self) -> str:
        return "The labyrinth" if self.in_labyrinth else f"Level {self.depth}"

    @property
    def arrival(self) -> str:
        return self.place if self.hp is None else f"{self.place}, {self.hp} Hp"


@dataclass(slots=True)
class Chronicle:
    """What has happened in a game, for its summary and for going back."""

    first_depth: int = 0  # 0 in a game that was stored without a chronicle
    second_chances: int = 0  # by the latest `R`, whose save may come without its journal
    visits: list[Visit] = field(default_factory=list)
    kills: dict[str, int] = field(default_factory=dict)  # by species
    fight_key: int | None = None  # where the latest fight began
    foe: str = ""  # the first that a message of that fight has named
    blow_turn: int = -CALM_TURNS
    prompt_keys: list[int] = field(default_factory=list)  # at the latest commands that took time

    def note_prompt(self, key: int) -> None:
        keys = self.prompt_keys
        if not keys or keys[-1] != key:
            keys.append(key)
            del keys[:-LEAD_COMMANDS]

    def is_fighting(self, turn: int) -> bool:
        return turn - self.blow_turn < CALM_TURNS

    def note_blow(self, turn: int) -> None:
        if not self.is_fighting(turn) and self.prompt_keys:
            self.fight_key, self.foe = self.prompt_keys[0], ""
        self.blow_turn = turn

    def note_named(self, monster: str, turn: int) -> None:
        """A message has named a monster, which tells no more than the player has read."""
        if turn == self.blow_turn and not self.foe:
            self.foe = monster

    def note_kill(self, species: str, turn: int) -> None:
        self.note_blow(turn)
        self.kills[species] = self.kills.get(species, 0) + 1
        for visit in self.visits[-1:]:
            visit.kills += 1

    def forget_keys(self) -> None:
        """For a save that has come without its journal."""
        self.fight_key, self.prompt_keys = None, []
        for visit in self.visits:
            visit.key = None
