"""Random play, going back, undoing, ending, restarts, exports and imports, held to a plain model.

Every key is a new character, so an attempt is told by its keys alone.
"""

import random
import string
from dataclasses import dataclass, field, replace

import pytest

import retro
from retro.store.importing import import_game
from retro.store.past_runs import past_runs
from retro.store.saves import export_game, unfinished_games
from tests.store.support import only, play, played, problem_in, state

pytestmark = pytest.mark.usefixtures("scribe", "disk")

KEYS = [key for key in string.ascii_letters + string.digits if key not in "DR"]
DEATH = "D."


@dataclass
class Model:
    keys: str = ""
    attempts: set[str] = field(default_factory=lambda: {""})
    taken: int = 0
    offered: int = 0
    left: str | None = None
    deaths: int = 0
    latest: str = ""  # the attempt that was played last

    def press(self, keys):
        self.attempts = self.attempts - {self.keys} | {self.keys + keys}
        self.latest = self.keys = self.keys + keys
        self.taken, self.offered = self.taken + self.offered, 0
        self.deaths += keys.endswith(DEATH)

    def go_to(self, keys):
        if keys != self.keys:
            if self.keys in self.attempts:
                self.left = self.keys
            self.left = None if self.left == keys else self.left
            self.offered = 0 if keys in self.attempts else self.offered + 1
            self.keys = keys

    def restart(self):
        """A look at an earlier ending does not end the game."""
        if self.is_over and self.keys != self.latest and self.can_undo:
            self.keys, self.left = self.left, None

    @property
    def is_over(self):
        return self.keys.endswith(DEATH)

    @property
    def can_undo(self):
        return self.left is not None and not self.left.endswith(DEATH)

    @property
    def marks(self):
        count = self.taken + self.offered
        return [f"{count} second chance{'s' * (count > 1)}"] * (count > 0)


class Trial:
    def __init__(self, folder, seed):
        self.rng, self.folder, self.home = random.Random(seed), folder, folder / "home"
        self.fresh_keys = iter(self.rng.sample(KEYS, len(KEYS)))
        self.model, self.exports = Model(), {}
        self.game = retro.start("scribe", seed=1, home=self.home)

    def press(self, ending=""):
        if not self.model.is_over:
            keys = next(self.fresh_keys) * self.rng.randint(1, 14) + ending
            play(self.game, keys)
            self.model.press(keys)

    def die(self):
        self.press(DEATH)

    def rewind(self):
        keys = self.rng.randint(0, len(self.model.keys.removesuffix(DEATH)))
        self.game.rewind(keys)
        self.model.go_to(self.model.keys[:keys])

    def undo(self):
        if self.model.can_undo:
            self.game.undo_rewind()
            self.model.go_to(self.model.left)
            self.model.left = None

    def return_to(self):
        self.game.return_to(self.rng.choice(self.game.attempts()))
        keys = "".join(self.game.replay().keys)
        assert keys in self.model.attempts
        self.model.go_to(keys)

    def restart(self):
        if not self.model.is_over:
            self.game.close()
            self.game = retro.start("scribe", home=self.home)

    def export(self):
        if not self.model.is_over:
            path = self.folder / f"{len(self.exports)}.save"
            export_game(self.home, "scribe", path)
            self.exports[path] = self.model.keys

    def import_earlier(self):
        if self.exports:
            path = self.rng.choice(list(self.exports))
            self.game.close()
            self.model.restart()
            import_game(self.home, path)
            self.game = retro.start("scribe", home=self.home)
            self.model.go_to(self.exports[path])

    def check_elsewhere(self):
        """An export is the whole history."""
        if not self.model.is_over:
            export_game(self.home, "scribe", path := self.folder / "away.save")
            import_game(other := self.folder / f"other-{self.rng.random()}", path)
            with retro.start("scribe", home=other) as game:
                self.check_game(game)

    def check_game(self, game):
        model = self.model
        assert ("".join(game.replay().keys), game.running) == (model.keys, not model.is_over)
        assert (game.marks, game.can_undo_rewind) == (model.marks, model.can_undo)
        assert sorted(each.keys for each in game.attempts()) == sorted(map(len, model.attempts))
        assert sum(each.ended for each in game.attempts()) == model.deaths
        if not model.deaths:  # Scribe's death draws a number for each hero before it
            assert state(game) == played(model.keys)
        assert problem_in(game.replay()) is None

    def check_lists(self):
        model, unfinished = replace(self.model), unfinished_games(self.home)
        model.restart()
        assert len(past_runs(self.home)) == min(model.deaths, 1)
        if model.is_over:
            assert unfinished == []
        else:
            listed = only(unfinished)
            assert (listed.keys, listed.marks) == (len(model.keys), "".join(model.marks))
        heroes = self.home / "scribe" / "heroes.txt"
        assert not model.deaths or heroes.read_bytes() == b"hero\n" * model.deaths


@pytest.mark.parametrize("seed", range(10))
def test_the_store_does_what_the_model_does(tmp_path, seed):
    trial, journal = Trial(tmp_path, seed), b""
    moves = [trial.press] * 3 + [trial.rewind] * 3 + [trial.die, trial.undo, trial.return_to]
    moves += [trial.restart, trial.export, trial.import_earlier, trial.check_elsewhere]
    try:
        for _ in range(50):
            trial.rng.choice(moves)()
            trial.check_game(trial.game)
            trial.check_lists()
            before, journal = journal, only(trial.home.glob("scribe/**/journal")).read_bytes()
            assert journal.startswith(before)
    finally:
        trial.game.close()
