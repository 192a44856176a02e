"""Count how often MAG's comforts warn of death, and how many deaths they leave unwarned.

    python -m tools.warning_sweep [--games N] [--first SEED] [--hero new|grown] [--list]

A reckless player starts on levels 6 to 20 in turn. He fights all that he meets with Tab and Ctrl+F,
rests with Ctrl+Z whenever he is hurt, explores with Z, and accepts every warning. A death counts as
warned only if he has accepted a warning of death, or of fainting, since he last lost hit points.
"""

import argparse
import random
from collections import Counter
from typing import NamedTuple

import retro
from retro.assist.mag.actions.steps import Offer
from retro.assist.mag.assistant import MagAssistant
from retro.games.mag.creatures.experience import experience_for
from retro.games.mag.creatures.hero import Hero
from retro.games.mag.screens.keyboard import Asking

LEVELS = range(6, 21)
MOST_PRESSES = 400
ACTIVITIES = {"tab": "fight", "ctrl+f": "fight", "ctrl+z": "rest", "Z": "walk", ">": "walk"}


class Death(NamedTuple):
    activity: str
    warned: bool
    story: str


class Outcome(NamedTuple):
    presses: Counter[str]  # that spent a turn, by activity
    warnings: Counter[str]
    death: Death | None


def grow(hero: Hero, level: int) -> None:
    """Make him about as strong as one who has played his way down."""
    hero.rank = 3 + level // 2
    hero.experience = experience_for(hero.rank)
    hero.hp = hero.max_hp = 6 + 6 * hero.rank
    hero.protection += level // 2
    hero.strength = hero.max_strength = 16 + level // 4


def play(seed: int, *, grown: bool) -> Outcome:
    level, dice = LEVELS[seed % len(LEVELS)], random.Random(seed)
    session = retro.start("mag", seed=f"s{seed}", level=level, assist=True)
    session.set_comfort("more", True)
    for key in ("A", "return"):
        session.press(key)
    assistant = session._assistant
    assert isinstance(assistant, MagAssistant)
    survey, runner = assistant.survey, assistant._runner
    game, hero = survey.game, survey.game.hero
    if grown:
        grow(hero, level)
    presses, warnings = Counter[str](), Counter[str]()
    warned, told, key = False, "", "Z"
    for _ in range(MOST_PRESSES):
        if game.asking is not Asking.COMMAND:
            session.press("escape")
            continue
        if not (isinstance(runner.remark, Offer) and runner.remark.risky):
            key = _choose(assistant, key, told, dice)
        hp, turn, said = hero.hp, game.turn, len(survey.history)
        session.press(key)
        activity, remark = ACTIVITIES[key], runner.remark
        presses[activity] += game.turn != turn
        if hero.hp < 1:
            last = " ".join(list(survey.history)[said:][-6:])
            story = f"s{seed} on level {level}, {key} at {hp} Hp after {told!r}: {last}"
            return Outcome(presses, warnings, Death(activity, warned, story))
        told = remark.text if remark else ""
        if "no weapon" in told:  # a thief has ended this game
            break
        warns = ", and could " in told or "fainting from hunger" in told
        warnings[activity] += warns
        warned = warns or (
            warned and hero.hp >= hp and hero.hp < hero.max_hp + (activity != "rest")
        )
    return Outcome(presses, warnings, None)


def _choose(assistant: MagAssistant, last: str, told: str, dice: random.Random) -> str:
    survey = assistant.survey
    hero = survey.game.hero
    in_vain = last == "tab" and ("no way" in told or "No foe" in told)
    if (survey.monsters or survey.unseen_foe or survey.shots.recent) and not in_vain:
        return "ctrl+f" if last != "ctrl+f" and dice.random() < 0.25 else "tab"
    if hero.hp < hero.max_hp or hero.blind or hero.confused:
        return "ctrl+z"
    return ">" if "> takes" in told else "Z"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--hero", choices=("new", "grown"), default="new")
    parser.add_argument("--list", action="store_true", help="tell of each unwarned death")
    options = parser.parse_args()
    presses, warnings, deaths, unwarned = (Counter[str]() for _ in range(4))
    for seed in range(options.first, options.first + options.games):
        outcome = play(seed, grown=options.hero == "grown")
        presses += outcome.presses
        warnings += outcome.warnings
        if death := outcome.death:
            deaths[death.activity] += 1
            unwarned[death.activity] += not death.warned
            if options.list and not death.warned:
                print(death.story)
    for activity in ("fight", "rest", "walk"):
        print(
            f"{activity}: {unwarned[activity]} of {deaths[activity]} deaths unwarned; "
            f"{warnings[activity]} warnings in {presses[activity]} presses"
        )


if __name__ == "__main__":
    main()
