"""Second chances in the window: the menu that offers them, and what they cost."""

from collections.abc import Callable
from functools import partial

from retro.session import Session
from retro.store.importing import check_playable, play_from
from retro.store.replay import Replay
from retro.ui.context import Context, Request
from retro.ui.dialogs.menu import Item, MenuDialog
from retro.ui.dialogs.prompts import Choice, WorkDialog

COST = (
    "Going back marks this run with its number of second chances, and keeps it out of the game's "
    "scores. Nothing is lost: the run as it stands is kept too."
)


def after_telling_cost(context: Context, go_back: Callable[[], object]) -> None:
    """The first time, the player is asked."""

    def agree() -> None:
        context.settings.knows_second_chances = True
        go_back()

    if context.settings.knows_second_chances:
        go_back()
    else:
        context.dialogs.append(Choice("A second chance", COST, {"Not now": None, "Go back": agree}))


def rewind(context: Context, session: Session, keys: int) -> None:
    def go_back() -> None:
        before = session.marks
        session.rewind(keys)
        undo = " The same menu can undo it." if session.can_undo_rewind else ""
        text = f"Gone back: {', '.join(session.marks)}.{undo}"
        _resume(context, "You are there already." if session.marks == before else text)

    after_telling_cost(context, go_back)


def play_from_replay(context: Context, replay: Replay, keys: int) -> None:
    """Any game under way is set aside."""

    def go_back() -> None:
        steps = play_from(context.home, replay, keys)
        start = partial(setattr, context, "next", Request(replay.game))
        context.dialogs.append(WorkDialog("Going back", f"To key {keys:,}", steps, keys, start))

    check_playable(replay, keys)
    after_telling_cost(context, go_back)


def go_back_menu(context: Context, session: Session) -> MenuDialog:
    """The latest moment comes first."""

    def undo() -> None:
        session.undo_rewind()
        _resume(context, "The game is as it was before you went back.")

    items = [
        Item(label, f"key {key:,}", choose=partial(rewind, context, session, key))
        for key, label, _ in reversed(session.milestones())
    ]
    if session.can_undo_rewind:
        items.insert(0, Item("Undo going back", choose=undo))
    items = items or [Item(" Nowhere to go back to yet.")]
    return MenuDialog("Go back to", lambda: items)


def _resume(context: Context, text: str) -> None:
    for dialog in context.dialogs:
        dialog.done = True
    context.notices.drop_passing()
    context.notices.tell(text)
