"""The last screen: the five best scores."""

from retro.games.mag.creatures.hero import Wizardry, title_of
from retro.games.mag.game import Game
from retro.games.mag.heroes import ESCAPED, PLACES, QUIT, Entry, Hall
from retro.games.mag.items.naming import with_article
from retro.games.mag.items.score import final_score
from retro.games.mag.screens import colors
from retro.games.mag.screens.display import MAP_PAGE, SPARE_PAGE, fit_to_cp437
from retro.games.mag.screens.pages import PROMPT_ROW, draw_page
from retro.games.mag.screens.top_line import clear_screen

EPITAPHS = (
    "A daring {title} fell to {killer} on level {depth}.",
    "A plucky {title} fell to {killer} on level {depth}.",
    "A doughty {title} fell to {killer} on level {depth}.",
    "A dashing {title} fell to {killer} on level {depth}.",
    "A staunch {title} fell to {killer} on level {depth}.",
    "A hardy {title} fell to {killer} on level {depth}.",
    "A dauntless {title} fell to {killer} on level {depth}.",
    "A worthy {title} fell to {killer} on level {depth}.",
    "An intrepid {title} fell to {killer} on level {depth}.",
)


def show_hall(game: Game, fate: str) -> None:
    """Enter the hero if his score is good enough, unless he was a wizard or has gone back.

    One who began below level 1 is shown in his place, as the original does, but is not stored.
    """
    display, hero = game.display, game.hero
    counts = hero.wizardry is Wizardry.NEVER and not game.second_chances
    score = final_score(game) if counts else 0
    hall = Hall.read(game.disk)
    new_place = hall.admit(Entry(hero.name, score, fate, game.depth, hero.rank))

    clear_screen(game)
    display.use_pages(active=MAP_PAGE, visible=SPARE_PAGE)
    display.color(colors.BROWN)
    draw_page(game, "herobox")
    display.color(colors.LIGHT_MAGENTA)
    display.write_at(3, 28, "- The MAG Hall Of Heroes -")
    lines = []
    for place, entry in enumerate(hall.entries[:PLACES]):
        if entry.score:
            display.color(colors.CYAN if place == new_place else colors.LIGHT_RED)
            result, epitaph = f"{entry.name} - {entry.score:,} points", _epitaph(game, entry)
            _centre(game, 5 + 3 * place, result)
            _centre(game, 6 + 3 * place, epitaph)
            lines.append(fit_to_cp437(f"{result}: {epitaph}"))
    display.note_page("Hall of Heroes", *lines or ["Nobody is listed."])

    if new_place is not None and game.chronicle.first_depth <= 1:
        try:
            hall.write(game.disk)
        except OSError:
            game.say("The file heroes.mag cannot be written!")
    display.use_pages(active=MAP_PAGE, visible=MAP_PAGE)
    display.place_cursor(PROMPT_ROW, 0)


def _epitaph(game: Game, entry: Entry) -> str:
    if entry.fate == QUIT:
        return game.words("gave up on level {depth}.", depth=entry.depth)
    if entry.fate == ESCAPED:
        return game.words("lived to see daylight!")
    return game.words(
        EPITAPHS[game.roll(len(EPITAPHS))],
        title=title_of(entry.rank),
        killer=with_article(entry.fate),
        depth=entry.depth,
    )


def _centre(game: Game, row: int, text: str) -> None:
    text = fit_to_cp437(text[:80])
    game.display.write_at(row, 40 - len(text) // 2, text)
