import random
import zlib
from itertools import cycle, islice

import retro
from retro.cli import main
from retro.replay.player import ReplayPlayer, load_replay
from tools.soak import random_keys


def state(game):
    """All that a resumed game must share with the one that was closed, and time does not move."""
    if game.name == "mindmaster":
        return game.rng_state, (game.codes & 0x7F).tobytes()
    return game.rng_state, game.codes.tobytes(), game.colors.tobytes(), game.cursor


def play(game, keys):
    for key in keys:
        game.press(key)
    return state(game)


def played(keys, name="scribe", **options):
    """The state after a session in which `keys` are pressed."""
    with retro.start(name, **{"seed": 1, **options}) as game:
        return play(game, keys)


def lasting_keys(name, count):
    """Random keys that each reach the game with seed 1, and do not end it."""
    for attempt in range(100):
        with retro.start(name, seed=1) as game:
            play(
                game, islice(random_keys(name, random.Random(attempt), True, game.text), 2 * count)
            )
            keys = game.replay().launches[0].keys
        if len(keys) > count:
            return keys[:count]
    raise AssertionError("no game lasted")


NAME = ["A", "return"]
WIZARD_KEYS = ["ctrl+w", *"frakola", "return"]


def started(home=None, seed="s7", **options):
    """A game of MAG with the comforts, at its first command."""
    game = retro.start("mag", seed=seed, home=home, assist=True, **options)
    play(game, NAME)
    return game


def whole(game):
    """The state of such a game, and what its comforts know."""
    survey = game._assistant.survey
    charts = {depth: bytes(chart.tiles) for depth, chart in survey.charts.items()}
    return state(game), charts, list(survey.history)


def explore(game, presses):
    """Play with the comforts, and give all that is known after each press, by its count of keys."""
    seen = {}
    for number in range(presses):
        if game.running:
            game.press(("Z", "tab", "Z", "space", ">", "tab", "escape")[number % 7])
            seen[game.replay().length] = whole(game)
    return seen


def die(game, until=lambda game: not game.running):
    for key in cycle((":", "space")):
        if until(game):
            return
        game.press(key)


def descend(game, levels):
    play(game, [*WIZARD_KEYS, "space"])
    for _ in range(levels):
        play(game, [">", "space", *["escape"] * 170])


def only(paths):
    (path,) = paths
    return path


def problem_in(replay):
    with ReplayPlayer(replay if hasattr(replay, "launches") else load_replay(replay)) as player:
        player.seek(player.length)
        return player.problem


def contents(folder):
    return {path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def mutate(data, rng):
    at = rng.randrange(len(data))
    return rng.choice(
        [
            data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :],
            data[:at] + rng.randbytes(8) + data[at + 8 :],
            data[:at] + data[at + rng.randint(1, 40) :],
            data[:at] + rng.randbytes(3) + data[at:],
            data[:at] + bytes(len(data) - at),
        ]
    )


def current(home, name, game="scribe"):
    return home / game / "current" / name


def resealed(data, change):
    """A file whose contents are changed under a good checksum, to reach the parser itself."""
    packed = zlib.compress(change(zlib.decompress(data[14:])))
    return data[:10] + zlib.crc32(packed).to_bytes(4, "little") + packed


def run(capsys, home, *words):
    """A command's status, output and error output."""
    status = main([*map(str, words), "--home", str(home)])
    return status, *capsys.readouterr()
