"""A player to be killed: `victim.py GAME HOME KEYS_FILE [CALL]` prints each key's number once it
is answered. With CALL it ends abruptly by itself, at that call among those that change a file."""

import os
import signal
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import retro
from retro.engine import saved_states
from retro.files import append_log
from tests.store.scribe import install


def die_at(fatal):
    calls = count(1)

    def deadly(function):
        def call(*args, **options):
            if next(calls) == fatal:
                os._exit(9)
            return function(*args, **options)

        return call

    class TornFile(append_log.FileIO):
        def write(self, data):
            if data and next(calls) == fatal:
                super().write(data[: len(data) // 2])
                os._exit(9)
            return super().write(data)

    append_log.FileIO = TornFile
    os.fsync = deadly(os.fsync)
    for name in ("replace", "rename", "unlink"):
        setattr(Path, name, deadly(getattr(Path, name)))


def main(name, home, keys_file, fatal=0):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts without
    saved_states.SAVE_EVERY = 40
    if name == "scribe":
        install(SimpleNamespace(setattr=setattr, setitem=dict.__setitem__))
    keys = Path(keys_file).read_text("utf-8").split()
    die_at(int(fatal))
    game = retro.start(name, seed=1, home=home)
    print(done := game.replay().length, flush=True)
    for key in keys[done:]:
        if not game.running:
            game.close()
            game = retro.start(name, seed=1, home=home)
        game.press(key)
        print(done := done + 1, flush=True)
    if not fatal:
        sys.stdin.read()


if __name__ == "__main__":
    main(*sys.argv[1:])
