"""MAG, as the store, the window and the commands see it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from retro.assist.base import Assistant
from retro.assist.mag import comforts
from retro.assist.mag.comforts import BUTTONS, KEYS, SWITCHES
from retro.core.disk import Disk, MemoryDisk
from retro.descriptions.base import (
    PC,
    Description,
    FatalFight,
    KeyRules,
    Milestone,
    ScoreTable,
)
from retro.descriptions.card import Card, painted
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Setup
from retro.originals.roms import Roms
from retro.video.charset import Charset
from retro.video.tiles.view import TileMap

if TYPE_CHECKING:
    from retro.games.mag import Mag
    from retro.observation.mag import MagObservation

_DUNGEON = (
    " ╔═════════╗       ╔══════════╗ ",
    " ║··!······╬▒▒▒▒   ║···D····♦·║ ",
    " ║····☺··k·║   ▒▒▒▒╬··········║ ",
    " ║·≡·······║   ▒   ║·?·····$$·║ ",
    " ╚═════════╝ ▒▒▒   ╚══════════╝ ",
)
_CGA_COLORS = dict.fromkeys("╔═╗║╚╝╬", 6) | {
    "·": 2, "▒": 8, "☺": 15, "!": 13, "?": 7, "$": 14, "≡": 7, "k": 10, "D": 12, "♦": 11,
}  # fmt: skip
WIZARDS_KEYS = b" f r a k o l a return"  # after another key, so not as the hero's name
KEYS_TO_ENTER, KEYS_TO_BUILD = 6, 12  # a level takes as long as so many keys
LAPTOP_DIAGONALS = {
    "shift+left": "home",
    "shift+right": "pageup",
    "ctrl+left": "end",
    "ctrl+right": "pagedown",
    "alt+left": "end",  # on macOS, Ctrl with an arrow switches Spaces
    "alt+right": "pagedown",
}

# Buttons on a touch screen. Enter, which always has one, lists the other commands.
TOUCH = {
    comforts.EXPLORE_KEY: "Explore",
    comforts.FIGHT_KEY: "Fight",
    comforts.FIRE_KEY: "Fire",
    comforts.REST_KEY: "Rest",
    ">": "Stairs",
    comforts.PACK_KEY: "Pack",
    comforts.CURSOR_KEY: "Look",
    "space": "Space",
}


class MagDescription(Description["Mag"]):
    name = "mag"
    title = "MAG"
    machine = PC
    builtin_charset = "cga"
    card = Card(
        "Far below lies the Sapphire",
        "Michael J. Teixeira, MS-DOS, 1988",
        tuple(painted(_DUNGEON, _CGA_COLORS)),
    )
    keys = KeyRules(LAPTOP_DIAGONALS, buttons=BUTTONS, touch=TOUCH).with_comforts(KEYS, SWITCHES)
    has_dos_seeds = True
    has_levels = True
    has_tiles = True
    save_file = "savefile.mag"
    score_table = ScoreTable("Hall of Heroes", "heroes.mag")
    winning_replay = Path(__file__).parents[1] / "games" / "mag" / "won.replay"
    side_comfort = "panels"
    window_comforts = frozenset(each.name for each in SWITCHES if each.in_window)

    @property
    def rules_version(self) -> int:
        from retro.games.mag import RULES_VERSION

        return RULES_VERSION

    def build(self, start: Setup, disk: Disk, looks: Looks) -> Mag:
        from retro.games.mag import Build, Mag

        return Mag(
            seed=start.seed,
            level=start.level,
            today=start.today,
            disk=_as_read_under(start.rules, disk),
            charset=self.charset(looks),
            originals=looks.roms.mag if looks.roms else None,
            build=Build.DOS if start.dos else Build.GCC,
            played=start.played,
            second_chances=start.second_chances,
        )

    def set_charset(self, program: Mag, looks: Looks) -> None:
        program.machine.charset = self.charset(looks)

    def original_charset(self, roms: Roms) -> Charset | None:
        return roms.cga_rom

    def load_rest(self) -> None:
        for module in ("games.mag.beginning", "games.mag.commands.loop", "assist.mag.assistant"):
            import_module(f"retro.{module}")

    def assistant(self, program: Mag) -> Assistant:
        if program.will_ask_name:
            from retro.assist.mag.waiting import WaitingAssistant

            return WaitingAssistant(program.game)
        from retro.assist.mag.assistant import MagAssistant

        return MagAssistant(program.game)

    def clone(self, original: Mag, start: Setup, disk: Disk, looks: Looks) -> Mag | None:
        if not original.at_prompt:
            return None
        clone = self.build(start, disk, looks)
        clone.copy_from(original)
        return clone

    def clone_assistant(self, assistant: Assistant, original: Mag, clone: Mag) -> Assistant | None:
        from retro.assist.mag.assistant import MagAssistant
        from retro.assist.mag.cloning import clone_assistant

        ours, theirs = clone.game, original.game
        ours.last_said = theirs.last_said
        ours.top_line.posted = theirs.top_line.posted.copy()
        ours.top_line.read_at_key = theirs.top_line.read_at_key
        if not isinstance(assistant, MagAssistant) or assistant.busy:
            return None
        return clone_assistant(assistant, clone.game)

    def tile_map(self, program: Mag, assistant: Assistant | None = None) -> TileMap | None:
        from retro.assist.mag.assistant import MagAssistant
        from retro.assist.mag.tiles.tile_map import tile_map

        if not isinstance(assistant, MagAssistant):
            return tile_map(program.game)
        return tile_map(program.game, assistant.survey.chart, assistant.cursor)

    def observe(self, program: Mag, assistant: Assistant) -> MagObservation:
        from retro.assist.mag.observing.observation import observe

        return observe(program, assistant)

    def mark_messages_read(self, program: Mag) -> None:
        program.game.top_line.read_at_key = program.game.keys_read

    def progress(self, program: Mag) -> str:
        game = program.game
        if not game.depth:
            return ""
        name = game.hero.name.strip()
        return f"{name}, level {game.depth}" if name else f"Level {game.depth}"

    def deepest(self, program: Mag) -> int:
        game = program.game
        return max([game.depth, *(visit.depth for visit in game.chronicle.visits)])

    def moment(self, program: Mag) -> str:
        game = program.game
        return f"Level {game.depth}, {game.hero.hp} Hp" if game.depth else ""

    def marks(self, program: Mag) -> list[str]:
        return _marks(program.was_wizard, program.game.chronicle.first_depth)

    def second_chances(self, program: Mag) -> int:
        return program.game.chronicle.second_chances

    def marks_by_keys(self, level: int, key_names: bytes) -> list[str]:
        return _marks(WIZARDS_KEYS in key_names, level)

    def milestones(self, program: Mag) -> Sequence[Milestone]:
        game = program.game
        chronicle = game.chronicle
        found = [
            Milestone(at.key, at.arrival if number or not at.turn else "", at.depth)
            for number, at in enumerate(chronicle.visits)
            if at.key is not None
        ]
        if chronicle.fight_key is not None:
            is_fatal = program.is_dead and chronicle.is_fighting(game.turn)
            label = f"Before the {chronicle.foe or 'latest fight'}"
            found.append((FatalFight if is_fatal else Milestone)(chronicle.fight_key, label))
        return sorted(found, key=lambda each: each.key)

    def last_command(self, program: Mag) -> int | None:
        prompts = program.game.chronicle.prompt_keys
        begun = prompts[:-1] if program.at_prompt else prompts
        return begun[-1] if begun else None

    def pause_key(self, program: Mag) -> str | None:
        from retro.games.mag.screens.keyboard import Asking

        return "space" if program.game.asking is Asking.MORE else None

    def last_key(self, program: Mag) -> str | None:
        return "space" if program.is_dead or program.game.at_last_page else None

    def is_death(self, fate: str) -> bool:
        return fate.startswith("killed")

    def is_win(self, fate: str) -> bool:
        return fate.startswith("escaped with the Sapphire")

    def shared_file(self, name: str, data: bytes, setup: Setup, at_launch: bool) -> bytes | None:
        from retro.games.mag.formats.sharing import shared_file

        disk = _as_read_under(setup.rules, MemoryDisk({name: data}))
        return shared_file(disk, name, at_launch=at_launch, asks_name=not setup.played)

    def arrival_work(self, program: Mag) -> int:
        game = program.game
        return KEYS_TO_ENTER * len(game.chronicle.visits) + KEYS_TO_BUILD * len(game.levels_left)

    def is_idling(self, program: Mag, key: str) -> bool:
        game = program.game
        is_calm = game.turn > game.chronicle.blow_turn + 2
        return key in (".", "s") and program.at_prompt and is_calm

    def summary_lists(self, program: Mag) -> Mapping[str, Sequence[str]]:
        return program.summary_lists()

    def name_place(self, program: Mag) -> tuple[int, int] | None:
        return program.name_place

    def chosen_name(self, program: Mag) -> str:
        return program.chosen_name

    def guard(self, program: Mag, key: str) -> str | None:
        from retro.assist.mag.save_guard import why_not

        return why_not(program.game, key)

    def score_lines(self, data: bytes) -> list[str]:
        from retro.games.mag.creatures.hero import title_of
        from retro.games.mag.heroes import FILE_NAME, PLACES, Hall

        entries = Hall.read(MemoryDisk({FILE_NAME: data})).entries[:PLACES]
        return [
            f"{each.score:>9,}  {each.name:<18.18}  {title_of(each.rank):<13}  "
            f"level {each.depth:<3} {each.fate:.18}"
            for each in entries
            if each.score
        ]


def _as_read_under(rules: int, disk: Disk) -> Disk:
    from retro.games.mag.formats.rules_1 import Rules1Disk

    return Rules1Disk(disk) if rules == 1 else disk


def _marks(was_wizard: bool, first_level: int) -> list[str]:
    return ["wizard"] * was_wizard + [f"from level {first_level}"] * (first_level > 1)
