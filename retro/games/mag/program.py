"""MAG as a program that a runner can drive."""

import datetime

from retro.core.disk import Disk
from retro.errors import RetroError
from retro.games.mag import options, saves
from retro.games.mag.build import Build
from retro.games.mag.creatures.hero import Wizardry
from retro.games.mag.formats.text_files import MAX_BYTES
from retro.games.mag.game import Game, GameOver
from retro.games.mag.heroes import Hall
from retro.games.mag.originals import Originals
from retro.games.mag.saves import SAVE_FILE
from retro.games.mag.screens.display import fit_to_cp437
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.screens.title import NAMELESS, ask_name
from retro.games.mag.summary import Summary, kill_lines, level_lines, summarise
from retro.pc import Bios
from retro.pc.video import BELL
from retro.video.charset import Charset

# Raise it when the same seed, files and keys come to give another game. Version 1 differs only in
# how it read text files: see `formats/rules_1.py`.
RULES_VERSION = 2


def _offer_to_quit(game: Game) -> None:
    from retro.games.mag.screens.endings import offer_to_quit  # which the title does without

    offer_to_quit(game)


class Mag:
    """One launch of the program. It goes on with the save on `disk` if there is one."""

    def __init__(
        self,
        *,
        seed: int,
        disk: Disk,
        level: int = 1,
        today: datetime.date | None = None,
        charset: Charset | None = None,
        originals: Originals | None = None,
        build: Build = Build.GCC,
        played: int = 0,  # keys before this launch, or before the snapshot that is to be restored
        second_chances: int = 0,
    ) -> None:
        if level < 1:
            raise RetroError(f"level {level}: the dungeon starts at level 1")
        self.machine = Bios(charset)
        today = today or datetime.date.today()
        originals = originals or Originals()
        self.game = Game(self.machine, disk, seed, today, originals, _offer_to_quit, build)
        self.game.keys_read, self.game.journals_chances = played, second_chances
        self.complaints = Hall.read(disk).complaints  # lines of the player's files that are amiss
        self._level = level
        self._option_file = self._read_options(disk)
        save = disk.read(SAVE_FILE)
        self._saved = None if save is None else saves.parse_save(save, SAVE_FILE)
        if self._saved and played:  # then `level` is that of the game's first launch
            self._saved.chronicle.first_depth = self._saved.chronicle.first_depth or level
        self._restored = False
        self.ending: GameOver | None = None

    def _read_options(self, disk: Disk) -> options.OptionFile:
        data = disk.read(options.FILE_NAME) or b""
        if len(data) > MAX_BYTES:
            self.complaints.append(f"{options.FILE_NAME}: larger than {MAX_BYTES >> 10} KB")
            data = b""
        option_file = options.OptionFile(data)
        self.complaints += option_file.complaints
        return option_file

    @property
    def rng_state(self) -> int:
        return self.game.rng.state

    @property
    def at_prompt(self) -> bool:
        """Whether the game is waiting for a command."""
        return self.game.asking is Asking.COMMAND

    @property
    def will_ask_name(self) -> bool:
        """Whether it begins with the title."""
        return not (self._restored or self._saved or self._given_name)

    @property
    def _given_name(self) -> str:
        return fit_to_cp437(self._option_file.name)[: options.LONGEST_NAME]

    def run(self) -> None:
        if not self._restored:
            self._start_up()
        try:
            self._play()
        except GameOver as ending:
            self.ending = ending

    def _play(self) -> None:
        # The rules are loaded only now, so that the title is shown sooner.
        from retro.games.mag.beginning import begin_adventure
        from retro.games.mag.commands.loop import play, run_to_prompt
        from retro.games.mag.commands.saving import resume_saved

        game = self.game
        if not self._restored:
            if self._saved:
                resume_saved(game, self._saved)
            else:
                begin_adventure(game, self._level)
            run_to_prompt(game)
        play(game)

    def _start_up(self) -> None:
        game = self.game
        game.options = self._option_file.options
        for _ in range(self._option_file.beeps):
            self.machine.video.teletype(BELL)
        game.display.set_mode(game.options.screen_mode)
        if not self._saved:
            game.hero.name = self._given_name or ask_name(game)

    def snapshot(self) -> bytes | None:
        return saves.build_snapshot(self.game) if self.at_prompt else None

    def restore(self, snapshot: bytes) -> None:
        saves.restore_snapshot(self.game, snapshot)
        chronicle = self.game.chronicle
        chronicle.first_depth = chronicle.first_depth or self._level
        self._restored = True

    def copy_from(self, original: "Mag") -> None:
        """As `restore`, from a program that waits for a command."""
        saves.copy_state(self.game, original.game)
        self._restored = True

    def summary(self) -> Summary:
        """How the game stands or ended. Asking changes nothing."""
        return summarise(self.game, self.ending)

    def summary_lists(self) -> dict[str, list[str]]:
        return {"Kills:": kill_lines(self.game), "Levels:": level_lines(self.game)}

    @property
    def is_dead(self) -> bool:
        """From the fatal blow on. A wizard's deaths do not count."""
        hero = self.game.hero
        return self.game.depth > 0 and hero.hp < 1 and not hero.is_wizard

    @property
    def was_wizard(self) -> bool:
        return self.game.hero.wizardry is not Wizardry.NEVER

    @property
    def name_place(self) -> tuple[int, int] | None:
        """Where the title asks for the hero's name, until a key has been pressed."""
        asks = self.game.asking is Asking.TEXT and not self.game.keys_read
        return self.machine.cursor if asks else None

    @property
    def chosen_name(self) -> str:
        return "" if self.game.hero.name == NAMELESS else self.game.hero.name.strip()
