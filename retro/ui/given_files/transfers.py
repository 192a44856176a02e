"""Menu lines for a host whose folders the player cannot reach, so that files can come and go."""

from functools import partial
from pathlib import Path

from retro.descriptions.setup import Seed
from retro.files.writing import plain_name
from retro.store.replay import Replay
from retro.store.saves import export_game
from retro.ui.context import Context
from retro.ui.dialogs.menu import Item
from retro.ui.layer import Scene
from retro.ui.play import Play
from retro.ui.viewer import Viewer


def transfer_items(context: Context, scene: Scene) -> list[Item]:
    items = [Item("Open a file...", choose=context.pick_files)]
    if isinstance(scene, Play):
        session = scene.session
        export = partial(_export, context, scene.game, session.seed)
        items += [Item("Export this game", choose=export)] * session.running
        items.append(Item("Save the replay", choose=lambda: _save(context, session.replay())))
    elif isinstance(scene, Viewer):
        items.append(Item("Save the replay", choose=partial(_save, context, scene.player.replay)))
    return items


def _export(context: Context, game: str, seed: Seed) -> None:
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as scratch:
        path = Path(scratch, _file_name(game, seed, ".save"))
        export_game(context.home, game, path)
        context.hand_over(path.name, path.read_bytes())


def _save(context: Context, replay: Replay) -> None:
    context.hand_over(_file_name(replay.game, replay.seed, ".replay"), replay.to_bytes())


def _file_name(game: str, seed: Seed, suffix: str) -> str:
    return plain_name(f"{game}-seed-{seed}") + suffix
