"""Between the player and MAG: which keys and clicks are ours, and what they set going."""

from collections.abc import Callable, Hashable, Sequence

from retro.assist.base import Assistant
from retro.assist.mag import comforts as keys
from retro.assist.mag.actions import carrying, fleeing, locks_and_torches, trips
from retro.assist.mag.actions.fighting import after_swap_back, fight, fire
from retro.assist.mag.actions.steps import (
    Consent,
    Trip,
    alarm,
    explore_label,
    key_towards,
    use_item,
)
from retro.assist.mag.actions.trip_runner import TripRunner
from retro.assist.mag.comforts import MagSwitches
from retro.assist.mag.knowledge import meanings
from retro.assist.mag.knowledge.aiming import Aim
from retro.assist.mag.knowledge.memory import Memory
from retro.assist.mag.knowledge.notes import Notes, as_json, build_notes, from_json, parse_notes
from retro.assist.mag.knowledge.survey import Survey
from retro.assist.mag.panels import cursor, game_menus
from retro.assist.mag.panels.cell_menu import CLICK, cell_menu
from retro.assist.mag.panels.comfort_overlay import ComfortOverlay
from retro.assist.mag.panels.menu import Choice, CommandMenu
from retro.assist.mag.plans import NO_PLANS, Plans
from retro.core.keys import key_label
from retro.games.mag.game import Game
from retro.games.mag.items.kinds import SYMBOLS
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.screens.top_line import Message
from retro.games.mag.world.geometry import COLUMNS, Cell
from retro.video.panels.panel import Panel
from retro.views import View
from retro.views.layout import lay_out
from retro.views.layout.round_map import key_at

# A wizard takes the stairs from anywhere, and has uses of his own for the others.
WIZARD_KEYS = (
    "<",
    ">",
    keys.COMMANDS_KEY,
    keys.FIGHT_KEY,
    keys.CURSOR_KEY,
    keys.DROP_KEY,
    keys.FETCH_KEY,
    keys.BESTIARY_KEY,
)


class MagAssistant(Assistant):
    def __init__(self, game: Game, switches: MagSwitches | None = None) -> None:
        self.survey = Survey(game)
        self._game = game
        self._on: MagSwitches = switches or MagSwitches()
        self._runner = TripRunner(self.survey, self)
        self._overlay = ComfortOverlay(self.survey, self._on, self._runner)
        self._passed_more = False  # since the player's latest command
        self._list_declined = False  # he has asked for the game's own list instead
        self._lock_offered_at: int | None = None  # the turn
        self._was_in_labyrinth = self._was_in_dark = False  # when he last had the word
        self._panels: list[Panel] | None = None
        self._plans, self._intent = NO_PLANS, b""  # the latest, and as they are stored

    @property
    def cursor(self) -> Cell | None:
        """The cell that the keyboard points at, which a map of tiles keeps in view."""
        return self._overlay.cursor

    @property
    def busy(self) -> bool:
        return self._runner.busy or self._passes_more

    def set_comfort(self, name: str, on: bool) -> None:
        self._on.set(name, on)
        self._panels = None
        if name == "lists":
            self._open_question_list()

    def key(self, key: str) -> str | None:
        game, overlay = self._game, self._overlay
        self._panels = overlay.pointer = None
        overlay.by_mouse = False
        if self._is_taken_up():
            return self.step()
        if overlay.menu and game.asking is Asking.ITEM and key in ("space", *SYMBOLS):
            self._list_declined = True  # these have the game draw a list of its own
            return self._pass_on(key)
        if overlay.menu:
            return self._follow(overlay.menu.key(key))
        if overlay.cursor is not None:
            return self._cursor_key(overlay.cursor, key)
        if key in ("up", "down") and (answers := overlay.answers):  # the game ignores arrows there
            return self._follow(game_menus.answer_menu(dict(reversed(answers.items()))))
        if key in (*cursor.NEXT_KEYS, "return") and (aims := overlay.aims):
            return self._aim_key(aims, key)
        if not overlay.at_ease or (game.hero.is_wizard and key in WIZARD_KEYS):
            return self._pass_on(key)
        self._on.note_use(key)
        return self._press(key)

    def click(self, row: int, column: int) -> str | None:
        game, overlay = self._game, self._overlay
        buttons = overlay.buttons()
        button = key_at(buttons, (row, column), overlay.canvas) if buttons else None
        if not self._takes_click():
            return self.step()
        slot = overlay.side_row(row, column).slot
        if slot is not None and game.asking is Asking.ITEM:
            return self._pass_on(game.pack.letter(slot))
        if overlay.menu:
            return self._follow(overlay.menu.click(row, column))
        if game.asking in (Asking.MORE, Asking.PAGE, Asking.LOOK) or self._at_last_screen:
            return "space"
        if button:
            return self._press(button) if overlay.at_ease else self._pass_on(button)
        if slot is not None and overlay.at_ease:
            return self._follow(game_menus.item_menu(game, slot).open_at(row - 1, column))
        cell = overlay.cell_under(row, column)
        if cell is not None and game.asking is Asking.DIRECTION and cell != self.survey.here:
            return self._pass_on(key_towards(self.survey, cell))
        return self._click_cell(cell) if cell is not None and overlay.at_ease else None

    def right_click(self, row: int, column: int) -> str | None:
        """Open the menu for what is there. In a menu or at a question, go back."""
        game, overlay = self._game, self._overlay
        if not self._takes_click():
            return self.step()
        if overlay.menu:
            return self._follow(overlay.menu.parent)
        if not overlay.at_ease:
            harmless = self.survey.started and game.asking is not Asking.LAST_MORE
            return self._pass_on("escape") if harmless else None
        if (slot := overlay.side_row(row, column).slot) is not None:
            return self._follow(game_menus.item_menu(game, slot).open_at(row - 1, column))
        return self._follow(
            cell_menu(self.survey, overlay.cell_under(row, column)).open_at(row, column)
        )

    def step(self) -> str | None:
        self._panels = None
        was_busy, asking = self._runner.busy, self._game.asking
        key = self._runner.next_key()
        if was_busy and not key:
            self._settle()
        key = key or ("space" if self._passes_more else None)
        if key and asking is Asking.MORE:
            self._passed_more = True
        elif key and asking is Asking.COMMAND and not self._runner.unbroken:
            self._clear_turn()
        return key

    def hover(self, cell: tuple[int, int] | None) -> None:
        overlay = self._overlay
        self._panels, overlay.pointer = None, cell
        if cell:
            overlay.by_mouse = True
            if overlay.menu:
                overlay.menu.hover(cell)

    def scroll(self, steps: int) -> None:
        if self._overlay.menu:
            self._panels = None
            self._overlay.menu.scroll(steps)

    def views(self) -> Sequence[View]:
        self._overlay.passed = self._passed_messages()
        return self._overlay.views()

    def overlay(self) -> Sequence[Panel]:
        # While the game runs, only a missile on its line changes what is drawn.
        if self._panels is None or (self._overlay.line_of_fire and self._game.asking is None):
            self._panels = lay_out(self.views(), self._overlay.canvas)
        return self._panels

    def after_key(self) -> None:
        self._panels = None
        self.survey.observe()
        if not self._runner.busy:
            self._settle()

    def snapshot(self) -> bytes:
        survey = self.survey
        return build_notes(Notes(survey.charts, [*survey.history], as_json(survey.memory)))

    def restore(self, snapshot: bytes) -> None:
        notes, survey = parse_notes(snapshot), self.survey
        survey.charts, survey.memory = notes.charts, from_json(Memory, notes.memory)
        survey.history.extend(notes.history)

    def intent(self) -> bytes:
        survey, pack, weapon = self.survey, self._game.pack, self.survey.put_away
        plans = Plans(
            self._runner.dialogue,
            put_away=list(pack).index(weapon) if weapon and weapon in pack else None,
            told_pack_full=survey.told_pack_full,
            searching=survey.searching,
            lock_offered=self._lock_offered_at == self._game.turn,
        )
        if plans != self._plans:
            self._plans, self._intent = plans, plans.to_bytes()
        return self._intent

    def resume(self, intent: bytes) -> None:
        plans, survey, game = Plans.from_bytes(intent), self.survey, self._game
        self._runner.resume(plans.dialogue)
        slot = plans.put_away
        survey.put_away = game.pack[slot] if slot is not None and slot < len(game.pack) else None
        survey.told_pack_full, survey.searching = plans.told_pack_full, plans.searching
        self._lock_offered_at = game.turn if plans.lock_offered else None
        self._panels = None

    @property
    def _passes_more(self) -> bool:
        game = self._game
        return self._on["more"] and game.asking is Asking.MORE and not game.macro.recording

    @property
    def _at_last_screen(self) -> bool:
        return self._game.asking is Asking.ANSWER and not self._overlay.shows_map

    @property
    def _lock_to_open(self) -> Cell | None:
        """The door that has just stopped the hero, if he has its key."""
        door = self.survey.memory.lock_met
        return (
            door if door and locks_and_torches.fitting_key(self.survey, door) is not None else None
        )

    def _is_taken_up(self) -> bool:
        """Whether a key or click only closes the first card, stops a trip, or comes too early.

        It must not answer a passed More prompt, where `p` would skip a death.
        """
        runner = self._runner
        if self._overlay.card:
            self._on.set(keys.SEEN_CARD, True)
            return True
        if runner.busy:
            mid_action = runner.unbroken or self._game.asking not in (Asking.COMMAND, Asking.MORE)
            if not runner.has_ended():
                if not mid_action:
                    runner.interrupt()
                return True
            self._settle()
            if runner.remark:  # he has not seen it, so must not accept what it offers
                return True
        return self._passes_more

    def _takes_click(self) -> bool:
        self._panels = self._overlay.pointer = None
        self._overlay.by_mouse, self._overlay.cursor = True, None
        return not (self._is_taken_up() or self._game.macro.recording)

    def _settle(self) -> None:
        """The player has the next word: offer what would help with it."""
        self._open_question_list()
        if self._game.asking is Asking.COMMAND:
            self._runner.review_turn()
            self._add_remarks()
        runner, door = self._runner, self._lock_to_open
        if door is None or self._lock_offered_at == self._game.turn or not self._overlay.at_ease:
            return
        self._lock_offered_at = self._game.turn
        way = key_label("ctrl+k") if self._on["lists"] else "A click on it"
        way = f"{explore_label()} again" if runner.request == keys.EXPLORE_KEY else way
        if not (runner.remark and runner.remark.urgent):
            runner.tell(locks_and_torches.lock_offer(self.survey, door, way))

    def _add_remarks(self) -> None:
        """What matters also to a player who walks by hand."""
        survey, runner, hero = self.survey, self._runner, self._game.hero
        # Of a shot from a foe in view, the game itself tells enough.
        seen_shot = survey.shots.this_turn and not survey.shooter_unseen
        if survey.fresh_messages and not (runner.remark or seen_shot):
            runner.remark = alarm(survey, hero.hp)
        if not runner.remark and hero.in_labyrinth > self._was_in_labyrinth:
            runner.remark = trips.in_labyrinth()
        if self._was_in_dark > survey.sight.dark_room and self._on["reminders"]:
            self._on.set(keys.SEEN_DARK, True)
        self._was_in_labyrinth, self._was_in_dark = hero.in_labyrinth, survey.sight.dark_room

    def _cursor_key(self, cell: Cell, key: str) -> str | None:
        """Any key that the cursor has no use for puts it away, and then has its usual meaning."""
        overlay = self._overlay
        overlay.cursor = cursor.moved(self.survey, cell, key)
        if key in (keys.CURSOR_KEY, "space"):
            return self._follow(cell_menu(self.survey, cell).open_at(*divmod(cell, COLUMNS)))
        if key not in ("return", "."):
            return None if overlay.cursor or key == "escape" else self._press(key)
        first = self._click_cell(cell)
        if not first and self._runner.remark and self._runner.request == cell:
            overlay.cursor = cell  # he has gone nowhere, and may ask again
        return first

    def _aim_key(self, aims: Sequence[Aim], key: str) -> str | None:
        if key == "return":
            return self._pass_on(key_towards(self.survey, aims[0].path[0]))
        self._overlay.target = aims[cursor.NEXT_KEYS[key] % len(aims)].path[-1]
        return None

    def _open_question_list(self) -> None:
        game = self._game
        if game.asking is Asking.ITEM:
            wanted = self._on["lists"] and not (self._list_declined or game.macro.recording)
            question = self.survey.latest.gist
            self._overlay.open(game_menus.question_menu(game, question) if wanted else None)
        elif game.asking is Asking.COMMAND:
            self._list_declined, self._overlay.target = False, None

    def _press(self, key: str) -> str | None:
        """The player's own key, where a command is expected."""
        if key == keys.HELP_KEY and self._on["reminders"]:
            return self._follow(game_menus.help_menu())
        if key == "ctrl+k" and self._on["lists"] and (door := self._lock_to_open):
            return self._click_cell(door)
        return self._command(key)

    def _command(self, key: str, cell: Cell | None = None) -> str | None:
        game, survey = self._game, self.survey
        line = self._overlay.line_of_fire
        match key:
            case keys.EXPLORE_KEY:
                skips = zip(SYMBOLS.encode(), keys.SKIP_SWITCHES, strict=True)
                skipped = [symbol for symbol, name in skips if self._on[name]]
                return self._go(key, lambda consent: trips.explore(survey, consent, skipped))
            case keys.FIGHT_KEY:
                return self._set_out(key, lambda consent: fight(survey, consent, cell))
            case keys.FIRE_KEY:
                return self._set_out(key, lambda consent: fire(survey, consent, line, cell), True)
            case keys.REST_KEY:
                return self._go(key, lambda consent: trips.rest(survey, consent))
            case "<" | ">":
                return self._go(key, lambda consent: trips.take_stairs(survey, key, consent))
            case keys.FLEE_KEY:
                return self._flee(cell)
            case keys.CURSOR_KEY:
                self._overlay.cursor = survey.here
                return None
            case keys.DROP_KEY:
                return self._follow(game_menus.drop_menu(game))
            case keys.FETCH_KEY:
                return self._follow(game_menus.fetch_menu(self._on))
            case "E" if cell is not None:
                return self._set_out(
                    key, lambda consent: locks_and_torches.put_out_torch(survey, cell, consent)
                )
            case keys.COMMANDS_KEY:
                return self._follow(game_menus.command_menu())
            case keys.PACK_KEY if game.pack:
                return self._follow(game_menus.pack_menu(game))
            case keys.BESTIARY_KEY:
                return self._follow(game_menus.bestiary_menu(survey))
            case "z" | "t":
                self._overlay.target = cell
            case keys.HISTORY_KEY:
                return self._follow(game_menus.history_menu(survey.history))
        return self._pass_on(key)

    def _flee(self, stairs: Cell | None) -> str | None:
        """Ask which stairs, or run for those that he has chosen."""
        routes = fleeing.escapes(self.survey)
        if key := next((key for key, route in routes.items() if route[-1] == stairs), None):
            return self._carry_out(None, lambda _: fleeing.run_to_stairs(self.survey, key))
        if routes:
            return self._follow(game_menus.escape_menu(self.survey, routes))
        self._runner.forget_request()
        self._runner.tell(fleeing.NO_ESCAPE)
        return None

    def _click_cell(self, cell: Cell) -> str | None:
        survey = self.survey
        if cell != survey.here:
            start = self._go if survey.distance(cell) > 1 else self._carry_out
            return start(cell, lambda consent: trips.walk_to(survey, cell, consent))
        if key := trips.key_for_underfoot(survey):
            # A click is never an answer: what it warns of, only the key accepts.
            return self._carry_out(key, lambda _: trips.use_underfoot(survey, key, Consent.NONE))
        return self._follow(cell_menu(survey, cell).open_at(*divmod(cell, COLUMNS)))

    def _pass_on(self, key: str) -> str:
        self._overlay.menu = None
        if self._game.asking not in (Asking.MORE, Asking.LAST_MORE):  # else he is still reading
            self._runner.forget_request()
            self._clear_turn()
        return key

    def _follow(self, choice: Choice) -> str | None:
        self._overlay.open(choice if isinstance(choice, CommandMenu) else None)
        if isinstance(choice, CommandMenu):
            return None
        if self._game.asking is Asking.ITEM:
            return self._pass_on(choice.key if choice else "escape")
        if choice is None:
            return None
        if self._game.asking is Asking.ANSWER:
            return self._pass_on(choice.key)
        if choice.ticked is not None:
            return self._take_ticked(choice.key, choice.ticked)
        key, letter, cell = choice.key, choice.item, choice.cell
        if letter:
            return self._carry_out(None, lambda _: use_item(self.survey, key, letter))
        return self._click_cell(cell) if key == CLICK and cell else self._command(key, cell)

    def _take_ticked(self, key: str, ticked: frozenset[str]) -> str | None:
        if key == keys.DROP_KEY:
            return self._carry_out(None, lambda _: carrying.drop_items(self.survey, sorted(ticked)))
        for symbol, name in zip(SYMBOLS, keys.SKIP_SWITCHES, strict=True):
            self._on.set(name, symbol not in ticked)
        return None

    def _go(self, request: Hashable, trip: Callable[[Consent], Trip]) -> str | None:
        return self._set_out(request, lambda given: after_swap_back(self.survey, trip(given)))

    def _set_out(
        self, request: Hashable, trip: Callable[[Consent], Trip], unbroken: bool = False
    ) -> str | None:
        self._clear_turn()
        self._runner.set_out(request, trip, unbroken=unbroken)
        return self.step()

    def _carry_out(self, request: Hashable, trip: Callable[[Consent], Trip]) -> str | None:
        """Set out on what is the player's own command, which no warning of death holds up."""
        self._clear_turn()
        self._runner.set_out(request, trip, warned=False)
        return self.step()

    def _clear_turn(self) -> None:
        self._passed_more = False
        self._overlay.line_of_fire.clear()
        self.survey.recent.clear()

    def _passed_messages(self) -> list[Message]:
        """Of a shot, those of all its turns, less the changing of weapons."""
        if not self._passed_more:
            return []
        recent, latest = list(self.survey.recent), len(self.survey.fresh_messages)
        if self._overlay.line_of_fire:
            return [
                message for message in recent if message.template not in (meanings.PUT_AWAY, "")
            ]
        return recent[-latest:] if latest else []
