"""Second chances: the menu that offers them, what they cost, and waiting for a long way back."""

from collections.abc import Callable, Iterator
from functools import partial

from retro.engine.history import Attempt
from retro.session import Session
from retro.store.importing import play_from
from retro.store.replay import Replay
from retro.ui.context import Context, Request
from retro.ui.dialogs.menu import Item, MenuDialog
from retro.ui.dialogs.prompts import Choice, WorkDialog
from retro.ui.settings.items import hotkey_label

COST = (
    "Going back marks this run with its number of second chances, and keeps it out of the game's "
    "scores. The attempt that you leave is kept, and until you press a key, undoing is free."
)
KEYS_WITHOUT_A_BAR = 2000
MENU_WIDTH = 68


def rewind(context: Context, session: Session, keys: int) -> None:
    def go_back() -> None:
        before = session.marks
        session.rewind(keys)
        undo = ' "Go back" in the menu can undo it.' if session.can_undo_rewind else ""
        text = f"Gone back: {', '.join(session.marks)}.{undo}"
        _resume(context, "You are there already." if session.marks == before else text)

    _after_telling_cost(context, partial(_after_preparing, context, session, keys, go_back))


def take_back(context: Context, session: Session) -> None:
    """Go back to before the last command."""
    if (keys := session.last_command()) is None:
        context.notices.tell("There is no command to take back.", "hotkey")
    else:
        rewind(context, session, keys)


def play_from_replay(context: Context, replay: Replay, keys: int) -> None:
    """Any other game under way is set aside."""

    def go_back() -> None:
        steps = play_from(context.home, replay, keys, partial(context.notices.tell, lasting=True))
        start = partial(setattr, context, "next", Request(replay.game))
        context.dialogs.append(_progress(steps, keys, start))

    _after_telling_cost(context, go_back)


def go_back_menu(context: Context, session: Session) -> MenuDialog:
    """The places in this attempt, the latest first, and then the other attempts."""
    items = []
    if left := session.attempt_left:
        undo = partial(_take_up, context, session, left, session.undo_rewind)
        items.append(Item("Undo going back", left.label, choose=undo))
    if session.last_command() is not None:
        hotkey, choose = (
            hotkey_label(context.settings, "take_back"),
            partial(take_back, context, session),
        )
        items.append(Item("Before the last command", hotkey=hotkey, choose=choose))
    items += [
        Item(place.label, choose=partial(rewind, context, session, place.key))
        for place in reversed(session.milestones())
    ]
    items += _other_attempts(context, session)
    items = items or [Item(" Nowhere to go back to yet.")]
    return MenuDialog("Go back to", lambda: items, width=MENU_WIDTH)


def _other_attempts(context: Context, session: Session) -> list[Item]:
    attempts = session.attempts()
    numbers = {step: number for number, step in enumerate(sorted(at.step for at in attempts), 1)}
    items = [
        Item(
            attempt.label,
            f"attempt {numbers[attempt.step]:,}",
            choose=partial(
                _take_up, context, session, attempt, partial(session.return_to, attempt)
            ),
        )
        for attempt in attempts
        if not attempt.current
    ]
    return [Item("Other attempts, the deepest first"), *items] if items else []


def _take_up(context: Context, session: Session, attempt: Attempt, go: Callable[[], None]) -> None:
    def take_up() -> None:
        go()
        marks = f" The game keeps its marks: {', '.join(session.marks)}." if session.marks else ""
        _resume(context, f"That attempt is as you left it.{marks}")

    _after_preparing(context, session, attempt, take_up)


def _after_telling_cost(context: Context, go_back: Callable[[], object]) -> None:
    """The first time, the player is asked."""

    def agree() -> None:
        context.settings.knows_second_chances = True
        go_back()

    if context.settings.knows_second_chances:
        go_back()
    else:
        context.dialogs.append(Choice("A second chance", COST, {"Not now": None, "Go back": agree}))


def _after_preparing(
    context: Context, session: Session, place: int | Attempt, go: Callable[[], object]
) -> None:
    """A game that was imported has no saved states yet, so the way there may be long."""
    work = session.preparation(place)
    if work.total > KEYS_WITHOUT_A_BAR:
        context.dialogs.append(_progress(work.steps, work.total, go))
    else:
        go()


def _progress(steps: Iterator[int], total: int, then: Callable[[], object]) -> WorkDialog:
    return WorkDialog("Going back", "Playing the game up to there", steps, total, then)


def _resume(context: Context, text: str) -> None:
    for dialog in context.dialogs:
        dialog.done = True
    context.notices.drop_passing()
    context.notices.tell(text, "going back")
