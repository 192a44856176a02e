"""How an adventure stands or ended, for the summary that a finished run leaves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from retro.games.mag.game import Game, GameOver
from retro.games.mag.items.item import Mark
from retro.games.mag.items.lore import Lore
from retro.games.mag.items.naming import describe, pack_line
from retro.games.mag.items.score import final_score
from retro.games.mag.state import Adventure, TopLine

LAST_MESSAGES = 10


class Summary(NamedTuple):
    fate: str
    pack: list[str]
    saved: bool  # it ended with `R`, and is not over
    name: str = ""
    score: int = 0
    turns: int = 0
    messages: Sequence[str] = ()  # the last few, oldest first
    revealed: Sequence[str] = ()  # what the pack's unknown items are


def summarise(game: Game, ending: GameOver | None) -> Summary:
    posted = [message.text for message in game.top_line.posted][-LAST_MESSAGES:]
    sighted = Adventure(replace(game.hero, blind=False), game.pack, game.lore)
    return Summary(
        fate=ending.fate if ending else f"on level {game.depth}",
        pack=[pack_line(sighted, slot) for slot in range(len(game.pack))],
        saved=bool(ending and ending.saved),
        name=game.hero.name,
        score=final_score(game),
        turns=game.turn,
        messages=max(posted, _recalled(game.top_line), key=len),
        revealed=list(_revealed(sighted)),
    )


def _recalled(line: TopLine) -> list[str]:
    """The few messages that the game itself keeps, which outlast a snapshot."""
    earlier = line.earlier[line.next_earlier :] + line.earlier[: line.next_earlier]
    return [text for text in (*earlier, line.shown) if text]


def _revealed(game: Adventure) -> Iterator[str]:
    disguises = game.lore.disguises
    all_knowing = Adventure(game.hero, game.pack, Lore(disguises, known=set(disguises)))
    for slot, item in enumerate(game.pack):
        curse = Mark.KNOWN_CURSED if Mark.CURSED in item.marks else Mark.NONE
        identified = replace(item, marks=item.marks | Mark.IDENTIFIED | curse)
        seemed, was = describe(game, item), describe(all_knowing, identified)
        if seemed != was:
            yield f"{game.pack.letter(slot)}) {seemed}: {was}"


def kill_lines(game: Game) -> list[str]:
    kills = sorted(game.chronicle.kills.items(), key=lambda each: (-each[1], each[0]))
    return [f"{count:>4} {species}" for species, count in kills]


def level_lines(game: Game) -> list[str]:
    visits = game.chronicle.visits
    ends = [*(visit.turn for visit in visits[1:]), game.turn]
    return [
        f"{visit.place:<14}{end - visit.turn:>7,} turns{visit.kills:>5} killed"
        f"   (from turn {visit.turn:,}, {visit.max_hp} Hp)"
        for visit, end in zip(visits, ends, strict=False)
    ]
