"""The warning that comes before any turn of a trip that could be the hero's last."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from retro.assist.mag.actions.fleeing import escapes, stairs_label
from retro.assist.mag.actions.steps import Consent, Offer, again, warning
from retro.assist.mag.comforts import FIGHT_KEY, FIRE_KEY, FLEE_KEY, REST_KEY
from retro.assist.mag.knowledge.danger import ambush, is_badly_hurt, threat
from retro.assist.mag.knowledge.rescues import rescues
from retro.assist.mag.knowledge.survey import Survey
from retro.core.keys import key_label
from retro.games.mag.items.naming import capitalized, describe, with_article
from retro.games.mag.screens.keyboard import WALKING_LETTERS
from retro.games.mag.world.geometry import STEP
from retro.views.data import Advice, Help

MOST_ITEMS = 3  # in the advice
DEEDS = {FIGHT_KEY: "fights on", FIRE_KEY: "fires", REST_KEY: "rests"}
STEPS = dict(zip(WALKING_LETTERS, STEP, strict=True))


class _Peril(NamedTuple):
    outcome: str  # it follows "you could"
    reason: str = ""


def risk_of(survey: Survey, key: str, request: Hashable, consent: Consent) -> Offer | None:
    """The warning, if one is due, before the command `key` of the trip that `request` began."""
    if key in ("<", ">"):  # no monster follows him
        return None
    hero = survey.game.hero
    left = f"You have {'only ' * is_badly_hurt(hero)}{hero.hp} of {hero.max_hp} hit points"
    onward = "Ask again to go on."
    if isinstance(request, str):
        onward = again(request, DEEDS.get(request, "goes on"))

    if Consent.RISK_DEATH not in consent and (peril := _peril(survey, key)):
        agreed = consent | Consent.RISK_DEATH | Consent.FIGHT_HURT
        deadly = warning(f"{left}, and could {peril.outcome}. {onward}", agreed)
        return replace(deadly, advice=advice(survey, peril.reason))
    if request == FIGHT_KEY and is_badly_hurt(hero) and Consent.FIGHT_HURT not in consent:
        hurt = warning(f"{left}. {onward}", consent | Consent.FIGHT_HURT)
        return replace(hurt, advice=advice(survey))
    return None


def advice(survey: Survey, reason: str = "") -> Advice:
    game, helps = survey.game, []
    for command, slot in rescues(game)[:MOST_ITEMS]:
        name = describe(game, game.pack[slot].copy(1)).partition(" [")[0].partition(" (")[0]
        helps.append(
            Help(name.removeprefix("a "), f"{key_label(command)} then {game.pack.letter(slot)}")
        )
    routes = {} if game.hero.levitating else escapes(survey)
    for key, route in sorted(routes.items(), key=lambda each: len(each[1]))[:1]:
        keys = f"{FLEE_KEY} then {key}" if len(route) > 1 else key
        helps.append(Help(stairs_label(survey, key, route), keys))
    return Advice(reason, helps)


def _peril(survey: Survey, key: str) -> _Peril | None:
    hero = survey.game.hero
    worst = threat(survey, survey.here + STEPS.get(key, 0))
    helpless = f"could leave you helpless for {worst.lost_turns} turns."
    if worst.damage < hero.hp:
        cause = ambush(survey) if key == "." else None
        return _Peril("be ambushed", cause.value) if cause else None
    if worst.stunner:
        stunner = capitalized(with_article(worst.stunner.name))
        return _Peril(f"lose {worst.damage}", f"{stunner} {helpless}")
    if worst.lost_turns:
        return _Peril("faint", f"Hunger {helpless}")
    if survey.memory.lost_foes and not survey.awake_monsters:
        return _Peril(f"lose {worst.damage}", "A foe that you no longer see may be near.")
    return _Peril(f"lose {worst.damage}")
