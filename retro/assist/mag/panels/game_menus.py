"""The menus of commands, of help, of the pack, of past messages and of a cell of the map."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from retro.assist.mag import comforts
from retro.assist.mag.actions.fleeing import stairs_label
from retro.assist.mag.comforts import (
    DROP_KEY,
    FETCH_KEY,
    SKIP_SWITCHES,
    SORTS,
    MagSwitches,
)
from retro.assist.mag.knowledge import facts
from retro.assist.mag.knowledge.survey import Survey
from retro.assist.mag.panels import first_steps
from retro.assist.mag.panels.cursor import ARROWS
from retro.assist.mag.panels.menu import Checklist, CommandMenu, Entry, FilteredMenu, MenuCommand
from retro.assist.mag.tiles.sprite_names import item_sprite, species_sprite
from retro.core.keys import key_label
from retro.games.mag.commands.table import ITEM_ACTIONS
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.game import Game
from retro.games.mag.items.item import Mark
from retro.games.mag.items.kinds import SYMBOLS, Kind
from retro.games.mag.items.naming import capitalized, describe_slot
from retro.games.mag.items.pack import CAPACITY, LETTERS, Slot
from retro.games.mag.screens.keyboard import WALKING_LETTERS
from retro.games.mag.world.geometry import COLUMNS, DIRECTION_NAMES, Cell
from retro.views.layout import cards

_WAYS = tuple(zip(WALKING_LETTERS, DIRECTION_NAMES, map(key_label, ARROWS), strict=True))


class ListedCommand(NamedTuple):
    key: str
    label: str
    other_keys: str = ""  # that do the same
    words: str = ""  # more that a player might look for it by


COMMANDS = (
    *(
        ListedCommand(key, label, words=words)
        for key, label, words, _ in comforts.MENU_KEYS
        if words
    ),
    ListedCommand("s", "Search for doors and traps", words="secret hidden"),
    ListedCommand(";", "Search for a while", "F7", "secret hidden"),
    ListedCommand(".", "Rest for a turn", words="wait sleep"),
    ListedCommand(":", "Rest for a while", "F8", "wait sleep"),
    ListedCommand("g", "Pick up what lies here", words="get take"),
    ListedCommand("v", "Point out what is in view", "F6", "see"),
    ListedCommand("e", "Eat", words="food"),
    ListedCommand("q", "Quaff a potion", words="drink"),
    ListedCommand("r", "Read a scroll"),
    ListedCommand("z", "Zap a wand, staff or rod"),
    ListedCommand("t", "Throw or shoot", words="fire arrow bow"),
    ListedCommand("w", "Wield or put away a weapon", words="equip"),
    ListedCommand("x", "Swap to the secondary weapon", words="exchange"),
    ListedCommand("X", "Choose a secondary weapon"),
    ListedCommand("W", "Wear or take off armor", words="equip armour"),
    ListedCommand("S", "Strap on or unstrap a shield", words="equip"),
    ListedCommand("p", "Put on or remove a ring", words="equip"),
    ListedCommand("ctrl+u", "Use a tool", words="apply"),
    ListedCommand("ctrl+k", "Unlock a door with a key", words="open"),
    ListedCommand("I", "Ignite a wall torch", words="light"),
    ListedCommand("E", "Extinguish a wall torch"),
    ListedCommand("d", "Drop"),
    ListedCommand("c", "Name a kind of item", words="call label"),
    ListedCommand("ctrl+r", "Recall the last message"),
    ListedCommand("a", "List the kinds of item you know", "F5", "discoveries"),
    ListedCommand("C", "Show the weight you carry", "P", "load"),
    ListedCommand("F", "Show how hungry you are", words="hunger food"),
    ListedCommand("T", "Show your title", words="rank"),
    ListedCommand("A", "Show the time spent", words="age"),
    ListedCommand("G", "List the species wiped out", words="genocide"),
    ListedCommand("f1", "Help with commands", "Del"),
    ListedCommand("f2", "Help with symbols", "Backspace", "identify"),
    ListedCommand("o", "Options", "F4", "settings"),
    ListedCommand("R", "Save and stop", words="exit"),
    ListedCommand("Q", "Quit, and give up this game", "Ctrl+C", "abandon"),
    ListedCommand("{", "Record a macro"),
    ListedCommand("}", "Stop recording the macro"),
    ListedCommand("f9", "Play the macro", "Ctrl+E"),
    ListedCommand("1", "Repeat the next command", "0-9", "number count"),
    ListedCommand("escape", "Cancel a repeat count"),
    ListedCommand("f", "Follow a corridor", words="run move"),
    *(ListedCommand(key, f"Walk {name}", arrow, "move step fight") for key, name, arrow in _WAYS),
    *(ListedCommand(key.upper(), f"Run {name}", words="move") for key, name, _ in _WAYS),
    ListedCommand("f3", "List everything you carry", words="inventory pack"),
    *(
        ListedCommand(key, f"List your {sort}", words="inventory")
        for key, sort in zip(SYMBOLS, SORTS, strict=True)
    ),
    ListedCommand("ctrl+l", "Redraw the screen"),
    ListedCommand("V", "Show the version"),
    ListedCommand("ctrl+b", "Report a bug"),
    ListedCommand("~", "DOS shell (there is none)", "F10", "shell"),
    ListedCommand("ctrl+w", "Wizard mode", words="password"),
)

# The game has one verb for both ways of these: with the item free, and with it in use.
_TOGGLES = {
    "p": ("Put on", "Remove"),
    "w": ("Wield", "Put away"),
    "W": ("Wear", "Take off"),
    "S": ("Strap on", "Unstrap"),
}
_VERBS = {"ctrl+k": "Unlock a door", "I": "Ignite a wall torch", "c": "Name"}


def command_menu() -> CommandMenu:
    entries = [
        Entry(key, label, MenuCommand(key), words, also) for key, label, also, words in COMMANDS
    ]
    return FilteredMenu("Commands", entries, "Type to filter · Enter does it · Esc")


def help_menu() -> CommandMenu:
    """The first game's card stands beside it."""
    labels = {key: label for key, label in comforts.LABEL_OF.items() if key != "<"}
    labels["f2"] = "What the symbols mean"
    mouse = "A click walks, strikes or lights a torch. The right button opens a menu."
    entries = [
        Entry(key, label, MenuCommand(key), description=mouse) for key, label in labels.items()
    ]
    menu = CommandMenu("Help", entries, "Enter or its key does it · Esc")
    menu.beside = first_steps.card(on_left=True)
    return menu.open_at(cards.TOP - 2, COLUMNS)


def pack_menu(game: Game) -> CommandMenu:
    entries = [_item_entry(game, slot, item_menu(game, slot)) for slot in range(len(game.pack))]
    return CommandMenu(f"Inventory, {_fullness(game)}", entries, "Enter or a letter picks · Esc")


def drop_menu(game: Game) -> CommandMenu:
    entries = [
        _item_entry(game, slot, None)
        for slot, item in enumerate(game.pack)
        if Mark.IN_USE not in item.marks and item.kind is not Kind.SAPPHIRE
    ]
    return Checklist(f"Drop, from {_fullness(game)}", entries, Entry(DROP_KEY, "Drop those ticked"))


def fetch_menu(switches: MagSwitches) -> CommandMenu:
    """The keys are the sorts' symbols."""
    entries = [Entry(*pair) for pair in zip(SYMBOLS, SORTS, strict=True)]
    ticked = [key for key, name in zip(SYMBOLS, SKIP_SWITCHES, strict=True) if not switches[name]]
    return Checklist("Z fetches", entries, Entry(FETCH_KEY, "Fetch those ticked"), ticked)


def escape_menu(survey: Survey, routes: Mapping[str, Sequence[Cell]]) -> CommandMenu:
    entries = [
        Entry(
            key,
            capitalized(stairs_label(survey, key, route)),
            MenuCommand(comforts.FLEE_KEY, cell=route[-1]),
        )
        for key, route in routes.items()
    ]
    return CommandMenu("Run for the stairs", entries, "Enter or its key runs · Esc")


def answer_menu(answers: Mapping[str, str]) -> CommandMenu:
    entries = [Entry(key, label, MenuCommand(key)) for key, label in answers.items()]
    return CommandMenu("Answer", entries, "")


def _fullness(game: Game) -> str:
    hero = game.hero
    return f"{len(game.pack)}/{CAPACITY}, {hero.load / 1000:.1f}/{hero.capacity // 1000} kg"


def question_menu(game: Game, question: str) -> CommandMenu | None:
    """The items that a question such as "Pick an item to eat [a,c-e] or Space: " offers."""
    if not (found := re.match(r"(.*) \[([a-zA-Z,-]+)\]", question)):
        return None
    runs = [[LETTERS.index(run[0]), LETTERS.index(run[-1])] for run in found[2].split(",")]
    slots = [slot for first, last in runs for slot in range(first, last + 1)]
    entries = [_item_entry(game, slot, MenuCommand(game.pack.letter(slot))) for slot in slots]
    return CommandMenu(found[1], entries, "Enter or a letter picks · Esc")


def bestiary_menu(survey: Survey) -> CommandMenu:
    """The species that the hero has seen, the newest first."""
    entries = [
        Entry(
            "",
            capitalized(SPECIES[form].name),
            note=f"met on level {depth}",
            description=facts.of_species(survey.game, SPECIES[form]),
            symbol=SPECIES[form].letter,
            icon=species_sprite(SPECIES[form]),
        )
        for form, depth in reversed(survey.memory.met.items())
    ]
    return CommandMenu(f"Bestiary, {len(entries)} of {len(SPECIES)}", entries, "Up Down · Esc")


def history_menu(messages: Iterable[str]) -> CommandMenu:
    menu = CommandMenu("Messages", [Entry("", text) for text in messages], "PgUp PgDn · Esc")
    menu.key("end")
    return menu


def _item_entry(game: Game, slot: Slot, choice: CommandMenu | MenuCommand | None) -> Entry:
    item = game.pack[slot]
    return Entry(
        game.pack.letter(slot),
        describe_slot(game, slot),
        choice,
        description=facts.of_item(game, item),
        symbol=SYMBOLS[item.category],
        icon=item_sprite(game, item),
    )


def item_menu(game: Game, slot: Slot) -> CommandMenu:
    item, letter = game.pack[slot], game.pack.letter(slot)
    about = facts.of_item(game, item)
    entries = []
    for action in ITEM_ACTIONS:
        # The game offers every tool for lighting a torch, though only one can.
        if item.allows(action.needs) and (action.key != "I" or item.kind is Kind.TINDERBOX):
            key = action.key if action.key.isprintable() else f"ctrl+{chr(ord(action.key) + 96)}"
            verb = _VERBS.get(key, action.verb.capitalize())
            if key in _TOGGLES:
                verb = _TOGGLES[key][Mark.IN_USE in item.marks]
            entries.append(Entry(key, verb, MenuCommand(key, letter), description=about))
    return CommandMenu(f"Item {letter}", entries, "Esc goes back")
