"""Which key does what."""

from retro.games.mag.commands import look, movement, repeating, reports, saving, wizard
from retro.games.mag.commands.wizard import Handler, wizards_only
from retro.games.mag.creatures.experience import raise_rank
from retro.games.mag.creatures.genocide import list_extinct, wipe_out_species
from retro.games.mag.items import (
    armor,
    carrying,
    equipment,
    fire,
    food,
    keys,
    knowledge,
    potions,
    rings,
    scrolls,
    throwing,
    tools,
    wands,
)
from retro.games.mag.items.choosing import Action
from retro.games.mag.items.kinds import SYMBOLS, Use
from retro.games.mag.screens import help, inventory, keyboard, top_line
from retro.games.mag.screens.dungeon_map import draw_afresh
from retro.games.mag.screens.endings import offer_to_quit
from retro.games.mag.screens.keyboard import ctrl
from retro.games.mag.screens.options_page import edit_options
from retro.games.mag.world.detection import detect_traps, map_level
from retro.games.mag.world.lighting import light_by_magic
from retro.games.mag.world.teleport import teleport_hero

ITEM_ACTIONS = (
    Action("q", "quaff", Use.DRINK, potions.drink),
    Action("e", "eat", Use.EAT, food.eat),
    Action("z", "zap", Use.ZAP, wands.zap),
    Action("p", "put on/remove", Use.PUT_ON, rings.put_on_ring),
    Action("r", "read", Use.READ, scrolls.read),
    Action("w", "wield", Use.WIELD, equipment.wield),
    Action("t", "throw", Use.THROW, throwing.throw),
    Action("W", "wear/take off", Use.WEAR, armor.wear),
    Action("S", "strap on/unstrap", Use.STRAP, equipment.strap),
    Action(chr(ctrl("u")), "use", Use.APPLY, tools.use),
    Action(chr(ctrl("k")), "unlock with", Use.UNLOCK, keys.turn_key),
    Action("I", "ignite a torch with", Use.APPLY, fire.light_torch),
    Action("X", "use as a secondary weapon", Use.WIELD, equipment.choose_secondary),
    Action("c", "call", Use.NICKNAME, knowledge.nickname),
    Action("d", "drop", Use.ANY, carrying.drop),
)

# A string stands for each of its characters.
_BINDINGS: tuple[tuple[Handler, *tuple[str | int, ...]], ...] = (
    *((action, action.key) for action in ITEM_ACTIONS),
    (movement.walk, keyboard.WALKING_LETTERS, *keyboard.KEYPAD),
    (movement.run, keyboard.WALKING_LETTERS.upper()),
    (movement.follow, "f"),
    (movement.go_up, "<-"),
    (movement.go_down, ">+"),
    (movement.get, "g"),
    (equipment.swap_weapons, "x"),
    (fire.snuff_torch, "E"),
    (repeating.add_digit, *repeating.DIGITS),
    (repeating.cancel, keyboard.ESCAPE),
    (repeating.do_nothing, " "),
    (repeating.rest, "."),
    (repeating.rest_a_while, ":", keyboard.F8),
    (repeating.search, "s"),
    (repeating.search_a_while, ";", keyboard.F7),
    (repeating.start_macro, "{"),
    (repeating.end_macro, "}"),
    (repeating.play_macro, ctrl("e"), keyboard.F9),
    (inventory.list_everything, "i", keyboard.F3),
    (inventory.list_category, SYMBOLS),
    (inventory.list_discoveries, "a", keyboard.F5),
    (look.look_around, "v", keyboard.F6),
    (reports.tell_time, "A"),
    (reports.tell_load, "CP"),
    (reports.tell_fullness, "F"),
    (reports.tell_rank, "T"),
    (reports.tell_version, "V"),
    (reports.report_bug, ctrl("b")),
    (reports.open_shell, "~", keyboard.F10),
    (list_extinct, "G"),
    (help.explain_commands, keyboard.F1, keyboard.DELETE),
    (help.explain_symbol, keyboard.F2, keyboard.BACKSPACE),
    (edit_options, "o", keyboard.F4),
    (draw_afresh, ctrl("l")),
    (top_line.recall, ctrl("r")),
    (saving.save_and_stop, "R"),
    (offer_to_quit, "Q", ctrl("c")),
    (wizard.toggle_wizardry, ctrl("w")),
    (wizards_only(wizard.advance), "m"),
    (wizards_only(wizard.detect), "D", ctrl("d")),
    (wizards_only(wizard.identify_freely), keyboard.TAB),
    (wizards_only(wizard.make_item), "O"),
    (wizards_only(wizard.make_monster), "M"),
    (wizards_only(wizard.make_wall), "|"),
    (wizards_only(wizard.tell_experience), "&"),
    (wizards_only(wizard.tell_of_species), keyboard.RETURN),
    (wizards_only(detect_traps), "^"),
    (wizards_only(light_by_magic), ctrl("t")),
    (wizards_only(map_level), "#"),
    (wizards_only(raise_rank), ctrl("x")),
    (wizards_only(teleport_hero), "@"),
    (wizards_only(wipe_out_species), ctrl("g")),
)

COMMANDS: dict[int, Handler] = {
    key: handler
    for handler, *groups in _BINDINGS
    for group in groups
    for key in (group.encode() if isinstance(group, str) else [group])
}
