"""Commands that only tell the player something."""

import numpy as np

from retro.games.mag.arithmetic import clamp, quotient
from retro.games.mag.creatures.hero import title_of
from retro.games.mag.game import Game
from retro.games.mag.screens.colors import GRAY
from retro.games.mag.screens.dungeon_map import draw_afresh
from retro.games.mag.screens.top_line import clear_screen, more

TURNS_PER_MINUTE = 3
TURNS_PER_FULLNESS = 250
FULLNESS = (
    "Hunger is only moments away.",
    "You will want a meal soon.",
    "You could eat, but need not.",
    "Your stomach is content.",
    "You are well fed.",
    "You are very well fed.",
    "Your belt is on its last hole.",
    "One more crumb and you would burst!",
)


def tell_version(game: Game) -> None:
    game.show("MAG version PC-1.1, Summer 1989 - by Michael J. Teixeira")


def tell_time(game: Game) -> None:
    hours, minutes = divmod(game.turn // TURNS_PER_MINUTE, 60)
    days, hours = divmod(hours, 24)
    parts = [
        f"{count} {unit}{'' if count == 1 else 's'}"
        for count, unit in ((days, "day"), (hours, "hour"), (minutes, "minute"))
        if count or unit == "minute"
    ]
    game.say("Your quest has lasted {time}", time=", ".join(parts) + " (ISAT).")


def tell_fullness(game: Game) -> None:
    fullness = quotient(game.timers.hunger_due - game.turn, TURNS_PER_FULLNESS)
    game.say(FULLNESS[clamp(fullness, 0, len(FULLNESS) - 1)])


def tell_load(game: Game) -> None:
    hero = game.hero
    # In single precision, which can round a whole percentage down.
    share = float(np.float32(hero.load) / np.float32(hero.capacity)) if hero.capacity else 1.0
    template = "You carry {grams} grams, {percent}% of your limit."
    game.say(template, percent=int(share * 100), grams=f"{hero.load:,}")


def tell_rank(game: Game) -> None:
    game.say("Your title is {title}.", title=title_of(game.hero.rank))


def report_bug(game: Game) -> None:
    game.say("The only bugs down here have teeth.")


def open_shell(game: Game) -> None:
    """The original leaves to DOS here. This is what it does when it finds no shell."""
    clear_screen(game)
    game.display.note_page("DOS")
    game.display.color(GRAY)
    game.display.write_at(0, 0, game.words("Looking for DOS..."))
    game.refuse("There is no DOS behind this dungeon.")
    more(game, game.display.column)
    draw_afresh(game)
