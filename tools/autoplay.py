"""Play MAG knowing only what a player sees.

python tools/autoplay.py [SEEDS [FIRST]]
    Play with only Z, Tab, Ctrl+F, Ctrl+Z, > and eating, which must never get stuck.

python tools/autoplay.py --win SEED [--replay FILE]
    Win with the game's own keys and second chances. That player is in tools/autoplayer/.
"""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import retro
from retro.replay.player import ReplayPlayer
from retro.session import Session

GOAL = 5
NOTICE_ROW, STATUS_ROW = 24, 23
MOST_IDLE_PRESSES = 30  # in a row that draw no random number, and so take no turn
MOST_PRESSES = 5000  # on one level


class Result(NamedTuple):
    outcome: str  # "arrived", "died" or "stuck"
    level: int
    presses: int
    verified: bool  # whether the replay gives the same game without the comforts


class Player:
    """Goes by the screen and the overlay alone."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.last = ""
        self.out_of_food = False
        self.cannot_reach = False  # the foe in view, so that Z must lead past it

    def next_key(self) -> str:
        overlay = self.session.overlay()
        told = "".join(p.lines[0].strip() for p in overlay if (p.row, p.column) == (NOTICE_ROW, 0))
        hungry = any(p.lines[0].strip() in ("Hungry", "Fainting") for p in overlay)
        top = self.session.text().partition("\n")[0]
        self.out_of_food = "nothing to eat" in top or (self.out_of_food and "picked up" not in told)
        if food := re.search(r"to eat \[(\w)", top):
            key = food[1]
        elif hungry and not self.out_of_food and "next to you" not in told:
            key = "e"
        else:
            key = self._answer(told)
        self.last = key
        return key

    def _answer(self, told: str) -> str:
        last = self.last
        if "next to you" in told or "Tab again" in told:
            return "tab"
        if "No foe is in view" in told or "Ctrl+Z waits" in told:
            return "ctrl+z"
        if last == "ctrl+f":
            return "tab" if told else last
        if "Ask again" in told or (last == "tab" and not told):
            return last
        if "is in view" in told:
            return "Z" if self.cannot_reach else "ctrl+f"
        self.cannot_reach = "no way to" in told
        return ">" if "> takes you" in told else "Z"


def play(seed: int) -> Result:
    with retro.start("mag", seed=seed, assist=True) as session:
        for comfort in ("more", "alerts"):
            session.set_comfort(comfort, True)
        for key in ("A", "return"):
            session.press(key)
        player, presses, idle = Player(session), Counter[int](), 0
        while True:
            lines = session.text().split("\n")
            level = int(lines[STATUS_ROW].split()[1])
            if "You die" in lines[0] or level >= GOAL:
                outcome = "arrived" if level >= GOAL else "died"
                break
            if idle > MOST_IDLE_PRESSES or presses[level] > MOST_PRESSES:
                outcome = "stuck"
                break
            state = session.rng_state
            session.press(player.next_key())
            presses[level] += 1
            idle = idle + 1 if session.rng_state == state else 0
        return Result(outcome, level, presses.total(), replays_alike(session))


def replays_alike(session: Session) -> bool:
    with ReplayPlayer(session.replay()) as replay:
        replay.seek(replay.length)
        same = (replay.text(), replay.rng_state) == (session.text(), session.rng_state)
        return same and replay.problem is None


def play_many(count: int, first: int) -> int:
    results = []
    for seed in range(first, first + count):
        results.append(play(seed))
        print(seed, *results[-1], flush=True)
    outcomes = Counter(result.outcome for result in results)
    verified = sum(result.verified for result in results)
    print(f"{dict(outcomes)}; {verified} replays verify; {sum(r.presses for r in results)} presses")
    return int(bool(outcomes["stuck"]) or verified < count)


def win(seed: str, file: Path | None) -> int:
    from autoplayer.quest import Quest  # only a script has tools/ on its path

    with retro.start("mag", seed=seed) as session:
        quest, reached = Quest(session), set()
        for now in quest.play():
            if (place := (now.view.depth, now.pack.has_sapphire)) not in reached:
                reached.add(place)
                print(
                    f"level {now.view.depth}: key {now.keys:,},",
                    f"second chances {quest.course.second_chances:,}",
                    flush=True,
                )
        replay, verified = session.replay(), replays_alike(session)
    if file:
        file.write_bytes(replay.to_bytes())
    ending = replay.launches[-1].ending
    print(ending.fate if ending else f"gave up; the deepest level was {max(reached)[0]}")
    print(f"{replay.length:,} keys; the replay {'verifies' if verified else 'plays differently'}")
    return int(not (quest.won and verified))


def main() -> int:
    parser = argparse.ArgumentParser(description="Play MAG knowing only what a player sees.")
    parser.add_argument("seeds", type=int, nargs="?", default=100, help="how many games to play")
    parser.add_argument("first", type=int, nargs="?", default=0, help="the first game's seed")
    parser.add_argument("--win", metavar="SEED", help="win one game, such as s7")
    parser.add_argument("--replay", metavar="FILE", type=Path, help="where to keep that game")
    options = parser.parse_args()
    if options.win:
        return win(options.win, options.replay)
    if options.replay:
        parser.error("--replay needs --win")
    return play_many(options.seeds, options.first)


if __name__ == "__main__":
    sys.exit(main())
