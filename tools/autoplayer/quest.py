"""Down to the Sapphire and out.

One reading in fifteen leaves a scroll whole. So the hero finds a scroll of enchant armor and one
of enchant weapon, reads them as he goes, and takes back each reading that uses one up.
"""

import re
from collections.abc import Iterator

from autoplayer import tactics
from autoplayer.course import Course, Moment
from autoplayer.pack import ARMOR_SCROLL, JUNK, UNTRIED, WEAPON_SCROLL, Lore, Pack
from autoplayer.terminal import DEATH, Terminal, View
from retro.games.mag.world.geometry import within
from retro.games.mag.world.terrain import Tile
from retro.session import Session

FOUND_BY = {ARMOR_SCROLL: 2, WEAPON_SCROLL: 5}  # the level is played again until it has one
BEST_ARMOR_CLASS = -12  # no bolt hits, and one in twenty of a dragon's blows
BEST_WEAPON_BONUS = 14
LEAST_STRENGTH = 12  # that takes nothing off a blow
READ_EVERY = 4  # commands, so that the dice have moved on
MOST_COMMANDS_ON_LEVEL = 2000
MOST_COMMANDS = 500_000  # in all courses
HUNGER = re.compile(r"(?m)stomach growls|^\* ")
# Only a thief makes him put anything away.
MISHAP = re.compile(f"{DEATH}|Your sight fails|You put away|makes off with .*scroll")


class Quest:
    def __init__(self, session: Session) -> None:
        self._lore = Lore()
        self._terminal = terminal = Terminal(session, self._lore.wants)
        terminal.begin()
        pack, view = Pack(terminal.list_pack()), terminal.view()
        blank = Moment(0, view, pack)
        self.course = Course(terminal, blank.successor(terminal.keys, view, pack, hungry=False))
        self.won = False

    def play(self) -> Iterator[Moment]:
        """Gives the moment before each command, until the game is won or given up."""
        terminal = self._terminal
        for number in range(MOST_COMMANDS):
            yield self.course.now
            terminal.heard = ""
            self._act(self.course.now, may_read=number % READ_EVERY == 0)
            if terminal.shows_victory():
                self.won = True
                terminal.leave()
                return
            while terminal.keys > self.course.now.keys:  # again after a retry's own keys
                self._take_stock(self.course.now)

    def _act(self, now: Moment, may_read: bool) -> None:
        if now.commands_on_level > MOST_COMMANDS_ON_LEVEL and now.view.depth > 1:
            self.course.retry_level()
        elif keys := tactics.urgent_keys(now):
            self._terminal.press(*keys)
        elif scroll := self._lore.find(now.pack, UNTRIED):
            self._try_scroll(now, scroll)
        elif may_read and (scroll := self._scroll_due(now)):
            self._enchant(now, scroll)
        elif keys := self._onward_keys(now):
            self._walk(now, keys)
        else:
            self.course.retry_level()

    def _onward_keys(self, now: Moment) -> str | None:
        keys = tactics.onward_keys(now, in_haste=not self._missing_scrolls(now))
        if not keys and not self._must_stay(now):
            keys = tactics.stairs_keys(now)
        if not keys and now.view.depth == 1:  # the one level that cannot be had anew
            keys = tactics.wall_search_keys(now)
        if keys == ">" and self._scroll_due(now):
            return "s"  # the reading is to be done before he goes deeper
        return keys

    def _missing_scrolls(self, now: Moment) -> list[str]:
        return [kind for kind in FOUND_BY if not self._lore.find(now.pack, kind)]

    def _must_stay(self, now: Moment) -> bool:
        return any(now.view.depth >= FOUND_BY[kind] for kind in self._missing_scrolls(now))

    def _walk(self, now: Moment, keys: str) -> None:
        self._terminal.press(*keys)
        chart, here = now.chart, now.view.hero
        if keys == tactics.SEARCH:
            chart.searched |= {here}
        elif "lock bars the door" in self._terminal.heard:
            ahead = [here + step for step, key in tactics.KEYS.items() if key == keys]
            chart.locked |= {cell for cell in ahead if chart.tiles[cell] == Tile.DOOR}

    def _try_scroll(self, now: Moment, letter: str) -> None:
        """Read it to learn what it is, then go back to before it was picked up."""
        self._terminal.press("r", letter)
        heard = self._terminal.heard.replace("enchant a weapon", WEAPON_SCROLL)
        kind = next((kind for kind in FOUND_BY if kind in heard), JUNK)
        scroll = now.pack.items[letter]
        self._lore.learn(scroll, kind)
        self.course.go_back_until(lambda moment: scroll not in moment.pack.items.values())

    def _scroll_due(self, now: Moment) -> str | None:
        """The letter of a scroll whose work has fallen behind the depth."""
        view, find = now.view, self._lore.find
        if self._must_stay(now):
            return None  # this level will most likely be taken back
        poor_armor = view.armor_class > max(1 - view.depth, BEST_ARMOR_CLASS)
        if poor_armor and (scroll := find(now.pack, ARMOR_SCROLL)):
            return scroll
        poor_weapon = now.pack.weapon_bonus < min(view.depth, BEST_WEAPON_BONUS)
        return find(now.pack, WEAPON_SCROLL) if poor_weapon else None

    def _enchant(self, now: Moment, scroll: str) -> None:
        terminal, pack = self._terminal, now.pack
        is_for_armor = self._lore.kind_of(pack.items[scroll]) == ARMOR_SCROLL
        terminal.press("r", scroll, pack.find("worn" if is_for_armor else "right hand") or "escape")
        was_the_last = pack.items[scroll].startswith("a ")
        if "flakes away" in terminal.heard and was_the_last:
            self.course.go_back()
        else:
            terminal.pack_changed = True

    def _take_stock(self, before: Moment) -> None:
        """Keep what the last keys have brought, or go back."""
        terminal = self._terminal
        heard = terminal.heard
        if MISHAP.search(heard) or is_worse(view := terminal.view(), before.view):
            self.course.retry()
            return
        ate = "to eat [" in heard
        changed = terminal.pack_changed or ate or "makes off with" in heard
        pack = Pack(terminal.list_pack()) if changed else before.pack
        hungry = not ate and (before.hungry or HUNGER.search(heard) is not None)
        self.course.moments.append(before.successor(terminal.keys, view, pack, hungry))


def is_worse(view: View, was: View) -> bool:
    """Whether the hero is near death, lastingly harmed, changed in shape or teleported."""
    return (
        view.hp < min(was.hp, view.max_hp / 4)
        or view.strength < min(was.strength, LEAST_STRENGTH)
        or view.rank < was.rank
        or view.armor_class > was.armor_class
        or view.hero < 0
        or (view.depth == was.depth and not within(view.hero, was.hero, 1))
    )
