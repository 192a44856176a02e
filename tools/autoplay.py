"""Play MAG from level 1 until the Sapphire is out, going back only after a death.

python tools/autoplay.py SEED... [--chances N] [--replay FILE]

The player is in tools/autoplayer/, and docs/tactics.md tells how it plays.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from autoplayer.quest import Quest

import retro


def replays_alike(session: retro.Session) -> bool:
    """Whether its keys give the same game without the comforts."""
    with retro.ReplayPlayer(session.replay()) as replay:
        replay.seek(replay.length)
        same = (replay.text(), replay.rng_state) == (session.text(), session.rng_state)
        return same and replay.problem is None


def play(seed: str, chances: int, file: Path | None, killers: Counter[str]) -> bool:
    """Play one game and report it. True if it is won, and its replay holds."""
    with retro.start("mag", seed=seed, assist=True) as session:
        quest = Quest(session, chances)
        deepest = max(seen.depth for seen in quest.play())
        end = quest.player.seen
        killers.update(death.killer for death in quest.deaths)
        print(
            f"{seed}: {end.fate or 'gave up'}. Deepest level {deepest}, {end.turn:,} turns,",
            f"{min(len(quest.deaths), chances)} second chances.",
            flush=True,
        )
        if not replays_alike(session):
            print(f"{seed}: the replay plays differently.")
            return False
        if file and end.won:
            file.write_bytes(session.replay().to_bytes())
        return end.won


def main() -> int:
    parser = argparse.ArgumentParser(description="Play MAG knowing only what a player sees.")
    parser.add_argument("seeds", nargs="+", metavar="SEED", help="a game to play, such as s7")
    parser.add_argument("--chances", type=int, default=50, help="second chances for each game")
    parser.add_argument("--replay", metavar="FILE", type=Path, help="where to keep a won game")
    options = parser.parse_args()
    if options.replay and len(options.seeds) > 1:
        parser.error("--replay takes one seed")
    killers = Counter[str]()
    won = sum(play(seed, options.chances, options.replay, killers) for seed in options.seeds)
    print(f"Won {won} of {len(options.seeds)}. {killers.total()} deaths:")
    for killer, count in killers.most_common():
        print(f"{count:>5} {killer}")
    return int(not won)


if __name__ == "__main__":
    sys.exit(main())
