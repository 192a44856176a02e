"""Wizard mode: the author's tools for testing the game."""

from collections.abc import Callable

from retro.games.mag.commands.repeating import unknown_command
from retro.games.mag.creatures.conditions import change_strength
from retro.games.mag.creatures.experience import experience_for, promote
from retro.games.mag.creatures.hero import Wizardry
from retro.games.mag.creatures.spawning import spawn
from retro.games.mag.creatures.species import SPECIES, form_with
from retro.games.mag.game import Game
from retro.games.mag.items import enchanting
from retro.games.mag.items.carrying import stow
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import FACTS, KINDS, SYMBOLS, Category
from retro.games.mag.items.knowledge import identify
from retro.games.mag.items.making import cursed_if_bad
from retro.games.mag.items.outcome import Turn
from retro.games.mag.items.pack import Place
from retro.games.mag.screens.dungeon_map import draw_afresh, draw_cell
from retro.games.mag.screens.endings import WIZARD_PASSWORD
from retro.games.mag.screens.keyboard import ESCAPE, read_key_at_cursor
from retro.games.mag.screens.prompts import ask, read_letter, read_number, read_text
from retro.games.mag.screens.top_line import clear_screen, erase, pause
from retro.games.mag.topics import Topic
from retro.games.mag.world.detection import detect_items, detect_monsters
from retro.games.mag.world.places import cell_beside_hero
from retro.games.mag.world.terrain import Has, Tile

Handler = Callable[[Game], Turn | None]

ADVANCED_RANK = 18


def wizards_only(handler: Handler) -> Handler:
    return lambda game: (handler if game.hero.is_wizard else unknown_command)(game)


def toggle_wizardry(game: Game) -> Turn:
    if game.hero.is_wizard:
        game.say("You hang up your wizard's hat.")
        game.hero.wizardry = Wizardry.FORMERLY
        return Turn.FREE
    game.say("Password for wizard mode: ", topic=Topic.QUESTION, overprint=True)
    if read_text(game, hidden=True) != WIZARD_PASSWORD:
        game.say("That is not it.")
        return Turn.TAKEN
    game.say("The dungeon bows to you, wizard.")
    game.hero.wizardry = Wizardry.NOW
    return Turn.FREE


def advance(game: Game) -> None:
    hero, equipped = game.hero, game.pack.equipped
    if hero.rank < ADVANCED_RANK:
        hero.experience = experience_for(ADVANCED_RANK)
    promote(game)
    if armor := game.pack.at(Place.BODY):
        armor.enchantment += 10
        hero.protection += 10
        identify(game, equipped[Place.BODY])
    if weapon := game.pack.at(Place.RIGHT_HAND):
        weapon.enchantment += 10
        weapon.damage_bonus += 10
        identify(game, equipped[Place.RIGHT_HAND])
    change_strength(game, 5)
    game.say("A glorious surge runs through you!")


def identify_freely(game: Game) -> None:
    enchanting.IDENTIFY(game)


def detect(game: Game) -> None:
    game.say("Reveal (o)bjects or (m)onsters? ", topic=Topic.QUESTION)
    game.display.fetch_cursor()
    letter = read_letter(game)
    if letter == "m":
        detect_monsters(game)
    elif letter == "o":
        detect_items(game, lambda item: True)
    erase(game)


def make_wall(game: Game) -> None:
    game.level.tiles[game.hero.cell] = Tile.MARBLE
    game.level.flags[game.hero.cell] |= Has.STONE


def tell_experience(game: Game) -> None:
    game.say("Experience so far: {points}.", points=f"{game.hero.experience:,}")


def tell_of_species(game: Game) -> None:
    ask(game, "Look up which letter? ")
    form = form_with(chr(read_key_at_cursor(game)))
    if form is None:
        erase(game)
        return
    it = SPECIES[form]
    game.show(
        f"AL: {it.depth} Exp: {it.experience} HD: {it.hit_dice} AC: {it.armor} "
        f"Spd: {it.speed} Dam: {it.damage} Nm: {it.name}"
    )


def make_monster(game: Game) -> None:
    if game.hero.in_labyrinth:
        game.say("No monster can live in the labyrinth.")
        return
    game.say("Summon which letter? ", topic=Topic.QUESTION)
    game.display.fetch_cursor()
    form = form_with(chr(read_key_at_cursor(game)))
    if form is not None:
        cell = cell_beside_hero(game)
        spawn(game, cell, form)
        draw_cell(game, cell)
    erase(game)


def make_item(game: Game) -> Turn:
    if game.pack.full:
        game.say("Even a wizard's pack has only {count} slots.", count=len(game.pack))
        return Turn.FREE
    ask(game, "Conjure which symbol? ")
    symbol = SYMBOLS.find(chr(read_key_at_cursor(game)))
    item = _ask_for_kind(game, Category(symbol)) if symbol >= 0 else None
    if not item or not _ask_for_numbers(game, item):
        erase(game)
        return Turn.FREE
    stow(game, cursed_if_bad(item), announce=True)
    return Turn.TAKEN


def _ask_for_kind(game: Game, category: Category) -> Item | None:
    kinds, enchantment = KINDS[category], 0
    while True:
        ask(game, "Its letter, or Space to see them: ")
        key = read_key_at_cursor(game)
        if key == ESCAPE:
            return None
        if 0 <= key - ord("a") < len(kinds):
            return Item(kinds[key - ord("a")], enchantment=enchantment)
        clear_screen(game)
        for number, kind in enumerate(kinds):
            line = f"{chr(ord('a') + number)}) {FACTS[kind].name}"
            game.display.write_at(*_list_position(number), line)
        pause(game, *_list_position(len(kinds)))
        draw_afresh(game)
        enchantment = len(kinds)  # the original counts the list in the same variable


def _list_position(number: int) -> tuple[int, int]:
    return number % 20 + 1, number // 20 * 40


def _ask_for_numbers(game: Game, item: Item) -> bool:
    if item.category is Category.WEAPON:
        ask(game, "Bonus to hit (0): ")
        item.enchantment = read_number(game)
        ask(game, "Bonus to damage (0): ")
        item.damage_bonus = read_number(game)
    elif Category.WAND <= item.category <= Category.SHIELD:
        ask(game, "Bonus or charges (0): ")
        item.enchantment = read_number(game)
    ask(game, "How many (1): ")
    item.quantity = read_number(game) or 1
    return item.quantity > 0
