"""Addresses such as `?game=mag&seed=s7`, which open a game."""

from functools import partial
from urllib.parse import parse_qsl, urlencode, urlsplit

from retro.catalog import DESCRIPTIONS
from retro.descriptions.setup import Seed, checked_seed
from retro.errors import RetroError
from retro.files.reading import printable
from retro.store.saves import unfinished_games
from retro.ui.context import Context, Request
from retro.ui.dialogs.prompts import Choice
from retro.ui.launcher import Launcher


def link_to(address: str, game: str | None = None, seed: Seed | None = None) -> str:
    """
    >>> link_to("http://localhost/retro/?game=x#top", "mag", "s7")
    'http://localhost/retro/?game=mag&seed=s7'
    """
    query = urlencode({"game": game, "seed": seed}) if game else ""
    return urlsplit(address)._replace(query=query, fragment="").geturl()


def follow(context: Context, address: str) -> None:
    """Ask for what the address names, but not in the place of an unfinished game."""
    fields = dict(parse_qsl(urlsplit(address).query))
    game = fields.get("game", "").lower()
    try:
        seed = checked_seed(fields["seed"]) if "seed" in fields else None
        if game and game not in DESCRIPTIONS:
            raise RetroError(f"{game[:20]!r} is not one of the games: {', '.join(DESCRIPTIONS)}")
    except RetroError as error:
        context.notices.warn(printable(f"This link cannot be followed: {error}"))
        return
    if not game:
        context.next = None if seed is None else partial(Launcher, seed=seed)
        return
    current = [
        each for each in unfinished_games(context.home) if each.current and each.game == game
    ]
    if seed is None or (current and current[0].seed == seed):
        context.next = Request(game)
    elif current:
        context.dialogs.append(_question(context, game, seed))
    else:
        context.next = Request(game, seed)


def _question(context: Context, game: str, seed: Seed) -> Choice:
    text = (
        f"This link starts a new game of {DESCRIPTIONS[game].title}, but you have an unfinished "
        "one. If you start the new game, yours is kept under Unfinished games."
    )
    start = partial(setattr, context, "next")
    answers = {
        "Continue my game": partial(start, Request(game)),
        f"Start seed {seed}": partial(start, Request(game, seed, new=True)),
    }
    return Choice("A link to a game", text, answers)
