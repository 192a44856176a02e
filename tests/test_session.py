import subprocess
import sys
from datetime import date
from pathlib import Path

import numpy as np
import pytest

import retro
from retro.assist.base import Assistant, Comfort
from retro.core.disk import MemoryDisk
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Setup
from retro.engine.instance import Instance
from retro.engine.live_game import LiveGame, Notices
from retro.store.past_runs import past_runs, win_record
from tests.store.scribe import ScribeDescription
from tests.store.support import lasting_keys, only, play, played, problem_in, state

ROOT = Path(__file__).resolve().parents[1]
WIN = ["1", "space", "space", "space", "space"]


def test_playing_loads_neither_pygame_nor_the_other_game():
    code = "import retro, sys; retro.start('mindmaster').frame((320, 240)); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"pygame", "PIL", "retro.games.mag"} & set(loaded)


def test_mistakes_in_a_call_are_value_errors():
    with pytest.raises(ValueError, match="unknown game"):
        retro.start("rogue")
    with retro.start("mindmaster") as game:
        with pytest.raises(ValueError, match="unknown key"):
            game.press("intro")
        with pytest.raises(ValueError, match="frames"):
            game.tick(-1)


@pytest.mark.parametrize("options", [{"secrets": [[1, 999]]}, {"secrets": [3]}, {"level": 0}])
def test_impossible_launches_are_refused(options):
    with pytest.raises(retro.RetroError):
        retro.start("mindmaster", **options)


@pytest.mark.parametrize("name", retro.GAMES)
@pytest.mark.parametrize("skip_delays", [False, True])
def test_keys_fed_ahead_in_real_time_play_as_keys_pressed(name, skip_delays):
    keys = lasting_keys(name, 60)
    with retro.start(name, seed=1) as game:
        game.skip_delays = skip_delays
        for key in keys:
            game.feed(key)
        while not game.idle:
            game.tick()
        assert state(game) == played(keys, name)
        assert game.replay().launches[0].keys == keys


def test_a_game_that_polls_is_idle_between_looks_and_keeps_its_pace():
    with retro.start("mindmaster") as game:
        game.skip_delays = True
        began = game.now
        for _ in range(20):
            game.tick()
            assert game.idle
        assert game.now == pytest.approx(began + 20)


def test_the_last_screen_stays_readable():
    with retro.start("mindmaster") as game:
        play(game, "qx")
        game.tick(5)
        assert not game.running
    assert "READY." in game.text()


@pytest.mark.parametrize("name", retro.GAMES)
def test_the_charset_of_a_running_game_can_change(name):
    with retro.start(name, seed=1) as game:
        usual = game.pixels()
        game.set_charset("vga")
        with pytest.raises(retro.RetroError):
            game.set_charset("no such font")
        assert game.pixels().shape[0] == 400
        game.set_charset(None)
        assert np.array_equal(game.pixels(), usual)


def test_the_win_record_counts_each_round_once(home):
    secrets = [[1, 1, 1, 1], [2, 2, 2, 2], [2, 2]]
    played(WIN, "mindmaster", home=home, secrets=secrets)
    played(["x", *WIN, "down", *WIN[1:]], "mindmaster", home=home)
    custom = ["c", *["2", "return"] * 3]
    played(["x", *custom, *WIN[1:], "x", "q"], "mindmaster", home=home)
    normal, expert, _, custom = win_record(home)
    assert (normal, expert.played) == (("normal", 2, 2, 1, 1.5), 0)
    assert custom == ("2 pegs, 2 colours, 2 rows", 1, 0, None, None)
    runs = past_runs(home)
    assert [run.fate for run in runs] == ["lost", "won in 2 guesses", "won in 1 guess"]
    assert problem_in(only({run.replay for run in runs})) is None


def test_a_damaged_win_record_is_kept(home):
    (home / "mindmaster").mkdir(parents=True)
    (home / "mindmaster" / "record.json").write_text('{"version": 1')
    played(WIN, "mindmaster", home=home, secrets=[[1, 1, 1, 1]])
    assert only(home.glob("mindmaster/kept/*")).read_text("utf-8") == '{"version": 1'
    assert win_record(home)[0].won == 1


class Walker(Assistant):
    """`Z` presses `a` five times, and any key stops it. It counts what it has seen."""

    def __init__(self):
        self.left = self.seen = 0
        self.on = False

    @property
    def busy(self):
        return self.left > 0

    @property
    def comforts(self):
        return {"count": Comfort(str(self.seen), self.on)}

    def set_comfort(self, name, on):
        self.on = on

    def key(self, key):
        stopped, self.left = self.busy, 5 * (key == "Z")
        return None if stopped or self.busy else key

    def click(self, row, column):
        return "c"

    def step(self):
        self.left -= 1
        return "a"

    def after_key(self):
        self.seen += 1

    def snapshot(self):
        return bytes([self.seen])

    def restore(self, snapshot):
        self.seen = snapshot[0] - 1


@pytest.fixture
def walker(scribe, monkeypatch):
    monkeypatch.setattr(ScribeDescription, "assistant", lambda self, program: Walker())


def test_press_returns_when_the_assisted_action_stops(walker):
    assert played("Zb", assist=True) == played("aaaaab")


def test_an_assisted_action_takes_a_step_a_frame_until_a_key_stops_it(walker):
    with retro.start("scribe", assist=True) as game:
        game.feed("Z")
        game.tick(3)
        assert game.busy
        game.press("x")
        game.click(0, 0)
        game.tick()
        assert game.replay().launches[0].keys == ["a", "a", "c"]


def test_what_an_assistant_has_seen_is_stored_with_the_game(walker, home):
    played("ZZb?", home=home, assist=True)
    with retro.start("scribe", home=home, assist=True) as game:
        game.set_comfort("count", True)
        play(game, "b")
        with pytest.raises(retro.GameFault):
            game.press("!")
        assert game.comforts["count"] == ("14", True)
        game.press("R")
    with retro.start("scribe", home=home, assist=True) as game:
        assert game.comforts["count"].label == "15"


def test_keys_typed_ahead_are_played_on_closing(scribe, home):
    with retro.start("scribe", seed=1, home=home) as game:
        for key in "~ab?":
            game.feed(key)
        game.tick()
    assert played("", home=home) == played("~ab?")


def test_keys_that_a_comfort_holds_back_are_played_on_closing(home, tmp_path):
    keys = ["1", "h", "return", "down", "space"]
    with retro.start("mindmaster", seed=1, home=home, assist=True) as game:
        play(game, keys[:2])
        game.skip_delays = True
        for key in keys[2:]:
            game.feed(key)
        game.tick()
    assert played("", "mindmaster", home=home) == played(keys, "mindmaster", assist=True)


def test_closing_stops_an_action_that_nothing_was_typed_behind(walker, home):
    with retro.start("scribe", seed=1, home=home, assist=True) as game:
        game.feed("Z")
        game.tick(3)
    assert played("", home=home) == played("aa")


def test_a_key_typed_ahead_that_fails_does_not_stop_the_closing(scribe, home):
    with retro.start("scribe", seed=1, home=home) as game:
        for key in "a!b":
            game.feed(key)
    assert "met a bug" in game.take_notices()[-1]
    assert played("", home=home) == played("a")


def test_a_guarded_game_gets_neither_a_refused_key_nor_those_behind_it(walker, monkeypatch):
    monkeypatch.setattr(Walker, "click", lambda self, row, column: "#")
    with retro.start("scribe", assist=True) as game:
        game.guarded = False
        game.press("#")
        game.guarded = True
        for key in "a#b":
            game.feed(key)
        game.settle()
        assert (game.take_refusal(), game.take_refusal()) == ("That would be rude.", None)
        game.click(0, 0)
        game.press("c")
        assert game.take_refusal()
        assert game.replay().keys == ["#", "a", "c"]


def test_a_session_without_a_journal_lets_exceptions_through():
    instance = Instance(ScribeDescription(), Setup(1, 1, date.today()), MemoryDisk(), Looks())
    with retro.Session(LiveGame(instance, 1, Notices())) as game:
        game.settle()
        play(game, "ab")
        assert game.text().startswith("ph ")
        with pytest.raises(ZeroDivisionError):
            game.press("!")
        assert not game.running
