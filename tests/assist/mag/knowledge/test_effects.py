"""Each description of an item, held against what the item does.

A check uses the item, and builds the words that it expects from what it has measured.
"""

import textwrap

import pytest

from retro.assist.mag.knowledge import facts
from retro.assist.mag.knowledge.effects import EFFECTS
from retro.games.mag.creatures import conditions, hero_melee
from retro.games.mag.creatures.events import run_due_events
from retro.games.mag.creatures.monster_melee import attack_hero
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.creatures.theft import steal
from retro.games.mag.creatures.turns import move_monsters
from retro.games.mag.items.bolt_effects import strike_hero, strike_monster
from retro.games.mag.items.bolts import fire_bolt
from retro.games.mag.items.explosions import explode
from retro.games.mag.items.floor import lay_down
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import KINDS, Category, Kind
from retro.games.mag.items.making import cursed_if_bad
from retro.games.mag.items.missiles import Missile, fly
from retro.games.mag.items.pack import Place
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.timers import Event
from retro.games.mag.world.geometry import COLUMNS, EAST, WEST, within
from retro.games.mag.world.level import Door, Lock, Trap, TrapKind
from retro.games.mag.world.sight import in_sight
from retro.games.mag.world.terrain import Has, Tile
from tests.games.mag.table import MIDDLE, Table

MAGIC = [Category.POTION, Category.SCROLL, Category.WAND, Category.RING]
DESCRIBED = [kind for sort in [*MAGIC, Category.KEY, Category.TOOL] for kind in KINDS[sort]]
COMMANDS = dict(zip(MAGIC, "qrzp", strict=True)) | {Category.KEY: "ctrl+k", Category.TOOL: "ctrl+u"}
FAR_ROOM = MIDDLE + 40
CHECKS = {}


class Trial(Table):
    """A hero with 80 of 400 hit points in a bare hall, who carries one identified item."""

    def __init__(self, kind, seed=1):
        super().__init__(seed)
        self.empty_hall()
        self.game.timers.cancel(Event.WANDERER)
        self.game.timers.due[0] = 10**6  # no natural healing
        self.hero.hp, self.hero.max_hp = 80, 400
        self.kind = kind
        self.game.lore.learn(kind)
        bad = Mark.CURSED in cursed_if_bad(Item(kind)).marks
        size = 2 if kind in KINDS[Category.RING] else 500
        slot = self.give(kind, enchantment=-size if bad else size, marks=Mark.IDENTIFIED)
        self.item = self.game.pack[self.game.pack.slot_for(slot)]
        self.text = facts.of_item(self.game, self.item)

    def letter(self, item):
        return self.game.pack.letter(list(self.game.pack).index(item))

    def use(self, *answers):
        if self.item not in self.game.pack:
            slot = self.game.pack.slot_for(self.give(self.kind))
            self.item = self.game.pack[slot]
        hand = ["r"] * (self.item.category is Category.RING)
        self.do(COMMANDS[self.item.category], self.letter(self.item), *hand, *answers)
        assert self.game.asking is Asking.COMMAND
        self.game.top_line.skip_more = True  # so that rules can be called from outside the game
        return self

    def foe(self, name="ogre", cell=MIDDLE + 3, hp=1000):
        foe = self.summon("j", cell)
        foe.form = [each.name for each in SPECIES].index(name)
        foe.hp = foe.max_hp = hp
        foe.asleep, foe.items = False, []
        return foe

    def wait(self, turns):
        self.do(*"." * turns)
        self.game.top_line.skip_more = True

    def says(self, *phrases):
        for phrase in phrases:
            assert phrase in self.text

    def ends(self, measure, prepare=lambda trial: None, *answers):
        """The measure of a use in which every die is at its least, and of one at its most."""
        results = []
        for die in (lambda sides: 0, lambda sides: max(abs(sides), 1) - 1):
            trial = Trial(self.kind)
            prepare(trial)
            trial.game.roll = die
            results.append(measure(trial.use(*answers)))
        return "{} to {}".format(*sorted(results))

    def odds(self, happens, times=1500):
        """Checks the figure after "1 time in" against how often something happens."""
        told = int(self.text.partition("1 time in ")[2].split()[0].strip(".,"))
        expected = times / told
        assert abs(sum(bool(happens()) for _ in range(times)) - expected) < 3 * expected**0.5

    def zap(self, name="ogre"):
        """A monster that the bolt has struck."""
        foe = self.foe(name, MIDDLE + 3 + COLUMNS * (len(self.game.level.monsters) % 2))
        self.game.top_line.skip_more = True
        strike_monster(self.game, self.kind, foe, None)
        return foe

    def thrown_at(self):
        foe = self.foe()
        self.game.top_line.skip_more = True
        fly(self.game, Missile(self.item.copy(1), MIDDLE, EAST, 5, to_hit=99))
        return foe


def check(*names):
    def enter(function):
        CHECKS.update({Kind[name]: function for name in names})
        return function

    return enter


def due(event):
    """The turns that a timer was set for by the command just given."""
    return lambda t: t.game.timers.due[t.game.timers.slot_of(event)] - t.game.turn + 1


def comes_straight(trial):
    foe = trial.foe(name="jackal", cell=MIDDLE - 9)
    for _ in range(8):
        move_monsters(trial.game)
    return within(foe.cell, MIDDLE, 1)


def shoots(trial):
    foe, hp = trial.foe("zabloron", MIDDLE + 9), trial.hero.hp
    foe.breathes_or_hurls = True
    for _ in range(40):
        foe.cell = MIDDLE + 9
        move_monsters(trial.game)
        trial.game.level.flags[foe.cell] &= ~Has.MONSTER
    return trial.hero.hp < hp


def blinded_and_confused(trial):
    trial.game.top_line.skip_more = True
    conditions.blind(trial.game, 99)
    conditions.confuse(trial.game, 99)
    return trial


@pytest.mark.parametrize("kind", DESCRIBED, ids=lambda kind: kind.name.lower())
def test_the_description_is_what_the_item_does(kind):
    trial = Trial(kind)
    assert len(textwrap.wrap(trial.text, COLUMNS - 2)) <= 3
    CHECKS[kind](trial)


def test_every_such_item_is_described():
    assert set(EFFECTS) == set(DESCRIBED)


@pytest.mark.parametrize("sort", MAGIC)
def test_nothing_unidentified_is_given_away(sort):
    game = Table().game
    for kind in KINDS[sort]:
        item = Item(kind, enchantment=3)
        assert facts.of_item(game, item).startswith("Not identified. Weighs")
        game.lore.nickname(kind, "good")
        assert facts.of_item(game, item).startswith("Not identified. Weighs")
        game.lore.learn(kind)
        assert facts.of_item(game, item) == facts.of_item(game, Item(kind, enchantment=1))


# Potions

TIMED = {
    "POTION_OF_BLINDNESS": (Event.SEE_AGAIN, "blind"),
    "POTION_OF_CONFUSION": (Event.END_CONFUSION, "confused"),
    "POTION_OF_HASTE_SELF": (Event.END_HASTE, "hasted"),
    "POTION_OF_INVISIBILITY": (Event.END_INVISIBILITY, "invisible"),
    "POTION_OF_SELF_POLYMORPH": (Event.END_POLYMORPH, "polymorphed"),
    "POTION_OF_LEVITATION": (Event.LAND, "levitating"),
    "SCROLL_OF_CONFUSE_MONSTER": (Event.END_CONFUSING_TOUCH, "confusing_touch"),
}


@check(*TIMED)
def timed(t):
    event, state = TIMED[t.kind.name]
    t.says(f"or {t.ends(due(event))} turns")
    assert getattr(t.use().hero, state)
    if "confuses a monster" in t.text:
        assert Trial(t.kind).thrown_at().confused
    elif state in ("invisible", "polymorphed"):
        assert not comes_straight(t) and not shoots(Trial(t.kind).use())
        assert comes_straight(Trial(t.kind)) and shoots(Trial(t.kind))
        foe = Trial(t.kind, seed=2).thrown_at()
        assert foe.invisible if state == "invisible" else foe.species.name != "ogre"
    elif state == "hasted":
        foe = t.foe("wyvern", MIDDLE + 9)  # twice as fast as the hero
        move_monsters(t.game)
        assert foe.cell == MIDDLE + 8
    elif state == "levitating":
        t.game.level.traps.append(Trap(MIDDLE + 1, TrapKind.NEEDLE))
        t.game.level.flags[MIDDLE + 1] |= Has.TRAP
        lay_down(t.game, MIDDLE + 1, Item(Kind.MIRROR))
        t.do("l")
        assert t.hero.hp == 80 and not t.game.pack.has(Kind.MIRROR)
    elif state == "confusing_touch":
        foe = t.foe("jackal", MIDDLE + 1)
        t.do(*"l" * 8)
        assert foe.confused or "The jackal reels, bewildered." in t.said


@check("POTION_OF_HEALING", "POTION_OF_EXTRA_HEALING", "STAFF_OF_CURING")
def healing(t):
    gains = []
    with pytest.MonkeyPatch.context() as patch:  # the gain, before it is cut to what he lacks
        patch.setattr("retro.games.mag.creatures.health.change_hp", lambda _, n: gains.append(n))
        t.says(f"{t.ends(lambda used: gains[-1])} Hp")
    assert Trial(t.kind).use().hero.hp >= 80 + min(gains)
    t.hero.hp = 400
    hero = blinded_and_confused(t).use().hero
    assert not (hero.blind or hero.confused)
    if hero.max_hp > 400:
        t.says(f"maximum rises by {hero.max_hp - 400}.")
    else:
        assert "maximum" not in t.text


@check("POTION_OF_GAIN_STRENGTH")
def gain_strength(t):
    before = t.hero.max_strength
    t.says(f"by {t.use().hero.max_strength - before} for good")


@check("POTION_OF_HEROISM")
def heroism(t):
    hero = t.use().hero
    t.says(f"{hero.rank - 1} experience levels and {hero.hp - 80} Hp")
    t.says(f"for {t.ends(due(Event.END_HEROISM))} turns")
    t.says(f"leaves {t.use().hero.rank - 1} level for good")
    for rank in (15, 16):
        hero.rank = rank
        t.game.timers.cancel(Event.END_HEROISM)
        assert (t.use().hero.rank == rank) == (f"above level {rank - 1}." in t.text)


SOUGHT = {
    "POTION_OF_MAGIC_DETECTION": ("magic items", {Kind.LONG_SWORD}),
    "WAND_OF_MAGIC_DETECTION": ("magic items", {Kind.LONG_SWORD}),
    "SCROLL_OF_TREASURE_FINDING": ("coins and gems", {Kind.GOLD, Kind.AMBER_GEM}),
    "SCROLL_OF_DETECT_FOOD": ("food", {Kind.BREAD}),
}


@check(*SOUGHT)
def detection(t):
    words, kinds = SOUGHT[t.kind.name]
    for n, kind in enumerate((Kind.LONG_SWORD, Kind.MACE, Kind.GOLD, Kind.AMBER_GEM, Kind.BREAD)):
        lay_down(t.game, FAR_ROOM + n, Item(kind, enchantment=n == 0))
    assert {each.item.kind for each in t.use().game.level.items if each.detected} == kinds
    t.says(words)


@check("POTION_OF_MONSTER_DETECTION")
def monster_detection(t):
    foe = t.foe(cell=FAR_ROOM)
    t.use().wait(5)
    assert foe.cell != FAR_ROOM and in_sight(t.game, foe.cell)


@check("POTION_OF_PARALYSIS", "SCROLL_OF_SLEEP")
def sleep(t):
    def novice(trial):
        trial.hero.rank = 0

    t.says(f"for {t.ends(lambda used: used.game.turn, novice)} turns")
    if "Thrown" in t.text:
        assert t.thrown_at().paralyzed
    else:
        t.hero.rank = 20
        assert t.use().game.turn == 1


@check("POTION_OF_POISON", "POTION_OF_ACID")
def harmful(t):
    if t.kind is Kind.POTION_OF_POISON:
        t.says(f"by {t.ends(lambda used: used.hero.max_strength - used.hero.strength)}.")
    else:
        t.game.roll = lambda sides: sides - 1
        t.press("q", t.letter(t.item), "space")
        assert t.game.asking is Asking.LAST_MORE
    harm = {1000 - Trial(t.kind, seed).thrown_at().hp for seed in range(12)}
    t.says(f"does {min(harm)} to {max(harm)} damage")


@check("POTION_OF_RAISE_LEVEL")
def raise_level(t):
    t.says(f"{t.use().hero.rank - 1} experience level", t.ends(lambda used: used.hero.max_hp - 400))


@check("POTION_OF_RESTORE_STRENGTH")
def restore_strength(t):
    t.hero.strength = 3
    assert t.use().hero.strength == t.hero.max_strength
    t.hero.rank = 20
    t.odds(lambda: t.hero.strength < t.use().hero.strength, 300)


@check("POTION_OF_SEE_INVISIBLE", "RING_OF_SEE_INVISIBLE")
def see_invisible(t):
    foe = t.foe("shrieker")
    foe.invisible = foe.asleep = True
    assert not in_sight(t.game, foe.cell)
    if t.kind is Kind.POTION_OF_SEE_INVISIBLE:
        t.says(f"for {due(Event.END_SEE_INVISIBLE)(blinded_and_confused(t).use()):,} turns")
    else:
        t.use()
    assert in_sight(t.game, foe.cell)


@check("POTION_OF_THIRST_QUENCHING")
def quenching(t):
    t.says(f"{t.use().game.timers.hunger_due:,} turns")


@check("POTION_OF_DELUSION")
def delusion(t):
    def wears_off():
        if not t.hero.deluded:
            t.use()
        t.game.turn += 1
        t.game.timers.hunger_due += 1
        run_due_events(t.game)
        return not t.hero.deluded

    t.odds(wears_off, 6000)
    assert Trial(t.kind).thrown_at().confused


# Scrolls


@check("SCROLL_OF_AGGRAVATE_MONSTER", "RING_OF_ADORNMENT", "RING_OF_AGGRAVATE_MONSTER")
def aggravation(t):
    foe = t.foe(cell=FAR_ROOM)
    foe.asleep = True
    t.use()
    assert (foe.angry and not foe.asleep) == ("akes and angers" in t.text)


@check("SCROLL_OF_NEGATION")
def negation(t):
    for name in (*TIMED, "POTION_OF_HEROISM"):
        trial = Trial(Kind[name])
        hero = trial.use().hero
        trial.do("r", trial.give(t.kind), "escape")
        assert hero.rank == 1 and not any(getattr(hero, state) for _, state in TIMED.values())


@check("SCROLL_OF_CREATE_MONSTER")
def create_monster(t):
    [foe] = t.use().game.level.monsters
    assert within(foe.cell, MIDDLE, 1)


@check("SCROLL_OF_ENCHANT_ARMOR")
def enchant_armor(t):
    for place in (Place.BODY, Place.SHIELD_ARM):
        piece, before = t.game.pack.at(place), t.hero.protection
        piece.marks |= Mark.CURSED
        if t.item not in t.game.pack:
            t.item = t.game.pack[t.game.pack.slot_for(t.give(t.kind))]
        t.says(f"better by {t.use(t.letter(piece)).hero.protection - before},")
        assert Mark.CURSED not in piece.marks


@check("SCROLL_OF_ENCHANT_WEAPON")
def enchant_weapon(t):
    weapon = t.game.pack.at(Place.RIGHT_HAND)
    weapon.marks |= Mark.CURSED
    t.use(t.letter(weapon))
    t.says(f"{weapon.enchantment + weapon.damage_bonus - 2:+} to hit or to damage")
    assert Mark.CURSED not in weapon.marks
    t = Trial(t.kind)
    staff = t.game.pack[t.game.pack.slot_for(t.give(Kind.STAFF_OF_FIRE))]
    t.use(t.letter(staff)).says(f"a staff {staff.enchantment} charge")


@check("SCROLL_OF_GENOCIDE")
def genocide(t):
    ogre, dragon = t.foe(cell=FAR_ROOM), t.foe("red dragon", FAR_ROOM + 2)
    t.use("o").use("D")
    assert ogre.dead and not dragon.dead and t.game.extinct == "o"


@check("SCROLL_OF_HOLD_MONSTER")
def hold_monster(t):
    t.use()
    t.do("d", t.letter(t.item) if t.item in t.game.pack else t.give(t.kind))
    t.foe("minotaur", MIDDLE + 1)
    t.wait(30)
    assert t.hero.hp == 80 and shoots(t)
    t.do("g")
    assert not (t.game.pack.has(t.kind) or t.game.level.items)


@check("SCROLL_OF_IDENTIFY")
def identify(t):
    ring = t.game.pack[t.game.pack.slot_for(t.give(Kind.RING_OF_WEAKNESS, marks=Mark.CURSED))]
    t.use(t.letter(ring))
    assert ring.kind in t.game.lore.known and Mark.IDENTIFIED | Mark.KNOWN_CURSED in ring.marks


@check("SCROLL_OF_CONTINUAL_LIGHT", "ROD_OF_ILLUMINATION")
def light(t):
    t.game.hero_room.lit = False
    assert t.use().game.hero_room.lit and t.game.hero_room.magic_light
    if t.kind is Kind.SCROLL_OF_CONTINUAL_LIGHT:
        foe, spells = t.foe("shrieker"), []
        foe.asleep, t.hero.rank = True, 20

        def confuses():
            foe.confused = False
            if t.use().hero.blind:
                spells.append(due(Event.SEE_AGAIN)(t))
                t.wait(2)
            return foe.confused

        t.odds(confuses, 200)
        t.says(f"for {min(spells)} to {max(spells)} turns")
        t.odds(iter([True] * len(spells) + [False] * 200).__next__, 200)


def hide_a_door_and_a_trap(t, door=MIDDLE + 10, trap=FAR_ROOM):
    level = t.game.level
    level.doors.append(Door(door, 0, level.tiles[door], 0))
    level.flags[door] |= Has.DOOR
    level.traps.append(Trap(trap, TrapKind.WEB))
    level.flags[trap] |= Has.TRAP
    return lambda: (level.tiles[door] == Tile.DOOR, level.tiles[trap] == Tile.TRAP)


@check("SCROLL_OF_MAGIC_MAPPING", "WAND_OF_TRAP_DETECTION")
def mapping(t):
    found = hide_a_door_and_a_trap(t)
    t.use()
    assert found() == ("hidden door" in t.text, "trap" in t.text)
    assert bool(t.game.level.flags[FAR_ROOM + 10] & Has.SEEN) == ("rooms" in t.text)


@check("SCROLL_OF_REMOVE_CURSE")
def remove_curse(t):
    for item in t.game.pack:
        item.marks |= Mark.CURSED
    assert all(
        (Mark.CURSED in item.marks) != (Mark.IN_USE in item.marks) for item in t.use().game.pack
    )


@check("SCROLL_OF_RESTORE_CHARGES")
def restore_charges(t):
    def charges(used):
        return next(item for item in used.game.pack if item.kind is Kind.ROD_OF_WONDER).enchantment

    letter = t.give(Kind.ROD_OF_WONDER)
    t.says(f"Adds {t.ends(charges, lambda trial: trial.give(Kind.ROD_OF_WONDER), letter)} charges")


@check("SCROLL_OF_SCARE_MONSTER")
def scare_monster(t):
    foes = [t.foe(cell=MIDDLE + steps) for steps in range(1, 10)]
    t.use().says(f"within {sum(foe.scared for foe in foes)} steps")


@check("SCROLL_OF_TELEPORTATION")
def teleportation(t):
    t.hero.stuck = True
    assert t.use().hero.cell != MIDDLE and not t.hero.stuck


@check("SCROLL_OF_OBJECT_ATTRACTION")
def object_attraction(t):
    counts = set()
    for seed in range(12):
        trial = Trial(t.kind, seed)
        for n in range(9):
            lay_down(trial.game, FAR_ROOM + n, Item(Kind.MACE))
        counts.add(sum(within(each.cell, MIDDLE, 1) for each in trial.use().game.level.items))
    t.says(f"Pulls {min(counts)} to {max(counts)} of")


@check("SCROLL_OF_GALVANIZATION")
def galvanization(t):
    suit, shield = t.game.pack.at(Place.BODY), t.game.pack.at(Place.SHIELD_ARM)
    t.use(t.letter(suit))
    t.foe("sulfuric cloud", MIDDLE + 1)
    t.hero.hp = 400
    t.wait(10)
    assert suit.enchantment == 0 > shield.enchantment


@check("SCROLL_OF_THE_LABYRINTH")
def labyrinth(t):
    walls = t.use().game.level.tiles.count(Tile.MARBLE)
    assert t.hero.in_labyrinth and t.use().game.level.tiles.count(Tile.MARBLE) < walls / 2
    t.hero.cell = t.game.level.tiles.index(Tile.UP_STAIRS)
    t.do("<")
    assert not t.hero.in_labyrinth and t.game.depth == 1


# Wands, staffs and rods

MARKED = {
    "ROD_OF_SLOW_MONSTER": "slowed",
    "ROD_OF_MONSTER_INVISIBILITY": "invisible",
    "STAFF_OF_FEAR": "scared",
    "WAND_OF_HASTE_MONSTER": "hasted",
    "WAND_OF_PARALYSIS": "paralyzed",
}


@check(*MARKED)
def marking(t):
    state = MARKED[t.kind.name]
    foe = t.zap("wyvern" if state == "slowed" else "jackal")
    assert getattr(foe, state)
    move_monsters(t.game)
    steps = {"Halves": 1, "Doubles": 2, "invisible": 1, "flee": -1, "Paralyzes": 0}
    assert [MIDDLE + 3 - foe.cell] == [n for word, n in steps.items() if word in t.text]
    foe.cell = FAR_ROOM
    t.wait(80)
    assert getattr(foe, state) != ("for a while" in t.text)


@check(
    *("STAFF_OF_STRIKING", "STAFF_OF_FIRE", "STAFF_OF_FROST"),
    *("WAND_OF_LIGHTNING", "WAND_OF_MAGIC_MISSILE"),
)
def damaging(t):
    def damage(name):
        foe = t.foe(name)
        foe.hp = 500
        strike_monster(t.game, t.kind, foe, None)
        t.game.level.monsters.clear()
        return 500 - foe.hp

    t.game.top_line.skip_more = True
    t.game.roll = lambda sides: 0
    least = damage("ogre")
    t.game.roll = lambda sides: sides - 1
    most = damage("ogre")
    t.says(f"Does {least} to {most} damage")
    harm = {each.name: damage(each.name) for each in SPECIES}
    for words, holds in (
        ("twice that to a ", lambda done: done == 2 * most),
        ("none to a ", lambda done: done == 0),
        ("heals a ", lambda done: done < 0),
    ):
        if named := t.text.partition(words)[2].partition(", and")[0].partition(".")[0]:
            names = set(named.replace(" or ", ", ").split(", "))
            assert names == {name for name, done in harm.items() if holds(done)}
    if "fiery" in t.text:
        done = 0 if t.kind is Kind.STAFF_OF_FIRE else 2 * most
        assert harm["fire drake"] == harm["efreeti"] == harm["volcano demon"] == done
    assert (harm["white dragon"] == 0) == ("dragons" in t.text)
    if "Wielded" in t.text:
        bonus = []
        for die in (lambda sides: 0, lambda sides: sides - 1):
            t.game.roll = die
            blows = [hero_melee._weapon_damage(t.game, Item(t.kind, 1, n)) for n in (9, 0)]
            bonus.append(blows[0] - blows[1])
        t.says("for {} to {} more".format(*bonus))
    if "never misses" in t.text:
        t.game.roll, foe = lambda sides: 0, t.foe("will-o-wisp")
        fire_bolt(t.game, t.kind, MIDDLE, EAST)
        assert foe.hp < 1000


@check("ROD_OF_DRAIN_LIFE")
def drain_life(t):
    def drained(hp, name="ogre"):
        t.hero.hp, foe = hp, t.foe(name, hp=60)
        t.game.top_line.skip_more = True
        strike_monster(t.game, t.kind, foe, None)
        return t.hero.hp, foe.hp

    assert [drained(80), drained(11), drained(80, "golem")] == [(50, 0), (1, 40), (80, 60)]
    t.says(f"to have {next(hp for hp in range(1, 9) if drained(hp) != (hp, 60))} Hp")


@check("ROD_OF_WONDER")
def wonder(t):
    bolts = set()
    for _ in range(12):
        t.hero.hp = 400
        t.game.top_line.skip_more = True
        fire_bolt(t.game, t.kind, FAR_ROOM, EAST)
        bolts.add(t.game.killer)
    assert len(bolts) > 2


@check("ROD_OF_POLYMORPH")
def polymorph(t):
    foes = [t.zap() for _ in range(20)]
    assert all(foe.hp == foe.max_hp for foe in foes) and len({foe.form for foe in foes}) > 9


@check("STAFF_OF_DIGGING")
def digging(t):
    def reach(used):
        return used.game.level.tiles.count(Tile.CORRIDOR) + 1

    def beside_the_wall(trial):
        trial.hero.cell = MIDDLE + 9

    t.says(f"flies {t.ends(reach, beside_the_wall, 'l')} steps.")
    assert t.use("l").game.level.tiles[MIDDLE + 10] == Tile.DOOR


@check("STAFF_OF_TELEPORT_AWAY", "STAFF_OF_TELEPORT_TO")
def teleport_monster(t):
    foe = t.zap()
    assert foe.cell != MIDDLE + 3 and within(foe.cell, MIDDLE, 1) == ("next to you" in t.text)


@check("WAND_OF_CANCELLATION")
def cancellation(t):
    foe = t.zap("inflicter")
    t.hero.hp = 400
    for _ in range(40):
        attack_hero(t.game, foe)
    assert t.hero.hp < 400 and not (t.hero.blind or t.hero.confused or t.hero.asleep)
    t = Trial(t.kind)
    foe = t.zap("zabloron")
    foe.breathes_or_hurls = True
    t.game.roll = lambda sides: 0
    move_monsters(t.game)
    assert t.hero.hp < 80


def test_a_bolt_can_bounce_back():
    trial = Trial(Kind.WAND_OF_MAGIC_MISSILE)
    trial.hero.cell = MIDDLE + 8
    assert trial.use("l").hero.hp < 80 and "can bounce back at you" in trial.text


# Rings

CHANGED = {
    "RING_OF_DECREASE_HIT_POINTS": lambda hero: hero.max_hp,
    "RING_OF_INCREASE_HIT_POINTS": lambda hero: hero.hp,
    "RING_OF_WEAKNESS": lambda hero: hero.strength,
    "RING_OF_ADD_STRENGTH": lambda hero: hero.strength,
    "RING_OF_VULNERABILITY": lambda hero: 10 - hero.protection,
    "RING_OF_PROTECTION": lambda hero: 10 - hero.protection,
}


def says_change(t, change):
    assert t.text.startswith("Raises" if change > 0 else "Lowers")
    t.says(f" by {abs(change)}")
    assert ("found cursed" in t.text) == (Mark.CURSED in cursed_if_bad(Item(t.kind)).marks)


@check(*CHANGED)
def changing(t):
    measure = CHANGED[t.kind.name]
    before = measure(t.hero)
    says_change(t, measure(t.use().hero) - before)


def blows(t):
    """The damage of a blow at each of the 20 rolls to hit."""
    foe, done = t.foe(), []
    t.game.top_line.skip_more = True
    for roll in range(20):
        t.game.roll = lambda sides, roll=roll: roll if sides == 20 else sides - 1
        foe.hp = 1000
        hero_melee.strike(t.game, foe)
        done.append(1000 - foe.hp)
    return done


@check("RING_OF_DECREASE_DAMAGE", "RING_OF_INCREASE_DAMAGE")
def damage_rings(t):
    says_change(t, blows(t.use())[-1] - blows(Trial(t.kind))[-1])


@check("RING_OF_DEXTERITY")
def dexterity(t):
    says_change(t, blows(Trial(t.kind)).count(0) - blows(t.use()).count(0))


@check("RING_OF_FUMBLING")
def fumbling(t):
    assert blows(Trial(t.kind).use()).count(0) > blows(Trial(t.kind)).count(0)
    pack, foe = t.use().game.pack, t.foe(hp=10**6, cell=FAR_ROOM)

    def fumbles():
        if not pack.at(Place.RIGHT_HAND):
            pack.equipped[Place.RIGHT_HAND] = pack.slot_for(t.give(Kind.MACE))
        hero_melee.strike(t.game, foe)
        return not pack.at(Place.RIGHT_HAND)

    t.odds(fumbles, 600)


@check("RING_OF_TELEPORTATION")
def teleporting_ring(t):
    t.says(f"after {t.ends(due(Event.RING_TELEPORT))} turns")
    cells = set()
    for _ in range(25):
        t.wait(10) if cells else t.use()
        cells.add(t.hero.cell)
    assert len(cells) > 2


@check("RING_OF_FREE_ACTION")
def free_action(t):
    t.use()
    for number, kind in enumerate((TrapKind.WEB, TrapKind.WEED, TrapKind.GAS), 1):
        t.game.level.traps.append(Trap(MIDDLE + number, kind))
        t.game.level.flags[MIDDLE + number] |= Has.TRAP
    t.do("l", "l", "l")
    assert t.hero.cell == MIDDLE + 3 and "You come to." in t.said
    t.game.top_line.skip_more, t.hero.hp, snake = True, 400, t.foe("queen snake", MIDDLE)
    for _ in range(30):
        attack_hero(t.game, snake)
    assert t.hero.captor is None and not steal(t.game, snake)


@check("RING_OF_SUSTAIN_STRENGTH")
def sustain_strength(t):
    t.use().do("q", t.give(Kind.POTION_OF_POISON))
    assert t.hero.strength == t.hero.max_strength


@check("RING_OF_REGENERATION")
def regeneration(t):
    timers = t.use().game.timers
    timers.due[0], food = t.game.turn, timers.hunger_due - t.game.turn
    t.wait(50)
    assert t.hero.hp == 80 + 50 and timers.hunger_due - t.game.turn == food - 2 * 50


@check("RING_OF_SEARCHING")
def searching(t):
    t.hero.cell = MIDDLE + 9
    found, turns = hide_a_door_and_a_trap(t, trap=MIDDLE + 8), []
    t.use()
    while not all(found()):
        turns += [1] * any(found())
        t.wait(1)
    t.says(f"Every {len(turns)} turns")


@check("RING_OF_STEALTH")
def stealth(t):
    def percent(lit):
        t.game.hero_room.lit, t.game.top_line.skip_more, woken = lit, True, 0
        for roll in range(100):
            t.game.roll, foe.asleep = lambda sides, roll=roll: roll % sides, True
            move_monsters(t.game)
            woken += not foe.asleep
        return woken

    foe = t.foe()
    without = percent(lit=True)
    t.use().says(f"in {percent(lit=True)}% of your turns instead of {without}%")
    assert percent(lit=False) == 0


@check("RING_OF_WARMTH", "RING_OF_FIRE_RESISTANCE")
def resistance(t):
    def harm(cause, die=lambda sides: sides - 1):
        t.game.roll, t.game.top_line.skip_more, t.hero.hp = die, True, 80
        cause()
        return 80 - t.hero.hp

    def bolt():
        kind = Kind.STAFF_OF_FROST if "Frost" in t.text else Kind.STAFF_OF_FIRE
        strike_hero(t.game, kind, None)

    def blast():
        explode(t.game, MIDDLE)

    without = harm(bolt)
    t.use().says(f"only 1/{without // harm(bolt)} of")
    if t.kind is Kind.RING_OF_FIRE_RESISTANCE:
        t.says(f"an explosion {harm(blast, lambda sides: 0)} to {harm(blast)}.")


@check("RING_OF_SUSTENANCE")
def sustenance(t):
    def saves_food():
        before = t.game.timers.hunger_due
        run_due_events(t.game)
        return t.game.timers.hunger_due > before

    t.use().odds(saves_food)


@check("RING_OF_RESURRECTION")
def resurrection(t):
    carried = len(t.use().game.pack) - 1
    t.foe("red dragon", MIDDLE + 1)
    while t.game.pack:
        t.do(".")
    t.says(f"with {t.hero.hp} Hp")
    assert t.hero.cell != MIDDLE and len(t.game.level.items) == carried


@check("RING_OF_MAGIC_ABSORPTION")
def absorption(t):
    def absorbs():
        t.hero.hp = 80
        fire_bolt(t.game, Kind.WAND_OF_MAGIC_MISSILE, MIDDLE + 1, WEST, foe)
        return t.hero.hp == 80

    foe = t.use().foe(cell=FAR_ROOM)
    t.game.bios.clock.wait = lambda frames: None
    t.odds(absorbs, 300)


@check("RING_OF_RANDOMNESS")
def randomness(t):
    t.use().odds(lambda: t.game.rings_of(Kind.RING_OF_WARMTH), 20_000)


# Keys and tools


def opens(t, lock):
    """Whether a use opens a door with that lock."""
    level, cell = t.game.level, MIDDLE + 1
    level.doors[:] = [Door(cell, 0, Tile.FLOOR, 0, lock=lock)]
    level.open_up(cell, Tile.DOOR)
    level.flags[cell] |= Has.DOOR
    return t.use("l").game.level.doors[0].lock is None


@check("COPPER_KEY", "SILVER_KEY", "GOLDEN_KEY", "SKELETON_KEY")
def keys(t):
    for lock in Lock:
        fits = lock.name.lower() in t.text or "any" in t.text
        assert opens(t, lock) == fits != (t.item in t.game.pack)


@check("CHIME")
def chime(t):
    t.odds(lambda: opens(t, Lock.GOLDEN) and t.item in t.game.pack, 300)


@check("SAPPHIRE")
def sapphire(t):
    bolts = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("retro.games.mag.items.tools.fire_bolt", lambda *bolt: bolts.append(bolt[1]))
        t.use().says(f"{bolts.count(Kind.WAND_OF_LIGHTNING)} bolts of lightning")
    potion = Trial(Kind.POTION_OF_EXTRA_HEALING)
    assert t.hero.hp == potion.use().hero.hp
    t.says(potion.text.partition(",")[0].lower().removesuffix(" hp"))


@check("COMPASS")
def compass(t):
    def carries_him():
        t.hero.cell = MIDDLE
        return t.use().hero.cell == FAR_ROOM

    t.game.level.add_stairs(FAR_ROOM, Tile.DOWN_STAIRS)
    t.odds(carries_him, 300)
    assert "The needle swings to the east." in t.said


@check("CROSS", "MIRROR")
def shown(t):
    moved, times = {}, 14
    for species in SPECIES:
        for _ in range(times):
            foe = t.foe(species.name)
            foe.paralyzed = foe.cancelled = True
            t.game.one_in = lambda odds: False  # so that it stays paralyzed
            t.use()
            if foe.scared or foe.confused or foe.dead:
                moved[species.name] = moved.get(species.name, 0) + 1
            t.game.level.monsters.clear()
            t.game.level.flags[foe.cell] &= ~Has.MONSTER
    assert set(moved) == {each.name for each in SPECIES if f" {each.name}" in t.text}
    assert 0.3 < sum(moved.values()) / len(moved) / times < 0.7


@check("OIL_FLASK", "TINDERBOX")
def oil(t):
    harm, fuses = [], []
    for die in (lambda sides: 0, lambda sides: sides - 1):
        trial = Trial(Kind.OIL_FLASK)
        tinderbox = next(item for item in trial.game.pack if item.kind is Kind.TINDERBOX)
        trial.game.roll = die
        trial.do("ctrl+u", trial.letter(tinderbox), trial.letter(trial.item))
        fuses.append(due(Event.OIL_EXPLODES)(trial))
        bystander = trial.foe(cell=MIDDLE + 4)
        trial.thrown_at()
        harm.append(1000 - bystander.hp)
        assert tinderbox in trial.game.pack
    trial.says("does {} to {} damage".format(*harm), "after {} to {} turns".format(*fuses))


@check("ETHEREAL_OIL")
def ethereal_oil(t):
    arrows = next(item for item in t.game.pack if item.kind is Kind.ARROW)
    before = arrows.weight()
    t.use(t.letter(arrows))
    assert arrows.weight() == before // 2
