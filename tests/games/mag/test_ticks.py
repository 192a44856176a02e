"""MAG waits as many timer ticks after each key as the original does in the recordings."""

import json
import lzma
from contextlib import ExitStack

import pytest

import retro
from retro.pc import Bios


@pytest.fixture
def waits(monkeypatch):
    """The ticks that the game asks the BIOS for. Delays of our own do not go this way."""
    asked, wait_ticks = [], Bios.wait_ticks

    def note_and_wait(bios, ticks):
        asked.append(ticks)
        wait_ticks(bios, ticks)

    monkeypatch.setattr(Bios, "wait_ticks", note_and_wait)
    return asked


def compare_ticks(path, home, waits):
    """Give the number of ticks compared."""
    with lzma.open(path, "rt") as file:
        header, *steps = map(json.loads, file)
    (home / "mag").mkdir(parents=True)
    if header["options"]:
        (home / "mag" / "options.mag").write_text(header["options"])

    compared = 0
    with ExitStack() as launch:
        for line, step in enumerate(steps, 2):
            if "launch" in step:
                launch.close()
                game = launch.enter_context(retro.start("mag", home=home, **step["launch"]))
                game.guarded = False  # the recordings save in the labyrinth too
                continue
            waits.clear()
            if step["key"]:
                game.press(step["key"])
            if not step.get("undefined"):
                assert sum(waits) == step.get("ticks", 0), f"{path.name}, line {line}"
                compared += sum(waits)
    return compared


@pytest.mark.parametrize("kind", ["keys", "play", "quest", "wizard"])
def test_every_key_waits_the_recorded_ticks(kind, shared, tmp_path, waits):
    paths = sorted((shared / "reference" / "mag").glob(f"{kind}-*.jsonl.xz"))
    assert sum(compare_ticks(path, tmp_path / path.name, waits) for path in paths) > 0
