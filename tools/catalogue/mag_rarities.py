"""Scripts for the rules of MAG that the others meet too seldom, or never bring into view."""

from collections.abc import Sequence

from retro.games.mag.items.kinds import Kind
from retro.games.mag.world.geometry import COLUMNS, STEP, Cell
from retro.games.mag.world.level import TrapKind
from retro.games.mag.world.terrain import Has

from .mag_items import STURDY, zap_self
from .mag_player import Player, Script

WEAK = "j"  # the jackal has 2 to 8 hit points, so one more or less decides whether it lives


def land(player: Player) -> None:
    player.become_wizard()
    player.conjure(Kind.POTION_OF_LEVITATION, 10)
    player.conjure(Kind.SCROLL_OF_NEGATION, 10)
    for _ in range(10):
        player.use("q", Kind.POTION_OF_LEVITATION)
        player.use("r", Kind.SCROLL_OF_NEGATION)


def restore_full_strength(player: Player) -> None:
    player.become_wizard(rank=1)
    player.conjure(Kind.POTION_OF_RESTORE_STRENGTH, 12)
    for _ in range(12):
        player.use("q", Kind.POTION_OF_RESTORE_STRENGTH)


def outlast_confusing_touch(player: Player) -> None:
    player.become_wizard()
    player.conjure(Kind.SCROLL_OF_CONFUSE_MONSTER)
    player.use("r", Kind.SCROLL_OF_CONFUSE_MONSTER)
    player.wait(210)


def fight_deluded(player: Player) -> None:
    player.become_wizard(rank=12)
    player.conjure(Kind.POTION_OF_DELUSION, 4)
    for _ in range(4):
        player.use("q", Kind.POTION_OF_DELUSION)
        player.summon(STURDY)
        player.fight()


def wipe_out_dragons(player: Player) -> None:
    player.become_wizard()
    for _ in range(5):
        player.do("ctrl+g", "D")
        player.wander(6)


def fight_with_staff(player: Player) -> None:
    player.become_wizard(rank=15)
    player.conjure(Kind.STAFF_OF_STRIKING, bonus=20)
    player.use("w", Kind.STAFF_OF_STRIKING, "r")
    for _ in range(15):
        player.summon(STURDY)
        player.fight()


def fumble(player: Player) -> None:
    player.become_wizard(rank=15)
    player.conjure(Kind.RING_OF_FUMBLING)
    player.use("p", Kind.RING_OF_FUMBLING, "l")
    for _ in range(12):
        player.conjure(Kind.DAGGER)
        player.use("w", Kind.DAGGER, "r")
        player.summon(STURDY)
        player.fight(12)


def strike_the_scared(player: Player) -> None:
    """Paralysis keeps them from running away."""
    player.become_wizard(rank=15)
    player.conjure(Kind.STAFF_OF_FEAR, bonus=40)
    player.conjure(Kind.WAND_OF_PARALYSIS, bonus=40)
    for _ in range(8):
        player.summon(STURDY)
        player.use("z", Kind.WAND_OF_PARALYSIS)
        player.use("z", Kind.STAFF_OF_FEAR)
        player.fight(2)
        player.use("t", Kind.ARROW)
        player.wait(10)


def outlast_polymorph(player: Player) -> None:
    """A turn to a key, since the change back does not stop a count."""
    player.become_wizard(rank=15)
    player.conjure(Kind.ROD_OF_POLYMORPH, bonus=9)
    for _ in range(3):
        zap_self(Kind.ROD_OF_POLYMORPH, player)
    player.rest(100)


def tempt_thieves_with_curses(player: Player) -> None:
    player.become_wizard()
    for _ in range(12):
        player.conjure(Kind.RING_OF_FUMBLING)
    for _ in range(8):
        player.summon("K")
        player.rest(8)


def shake_off_polymorph(player: Player) -> None:
    player.become_wizard(rank=15)
    for _ in range(10):
        player.summon("P")
        player.rest(1)
        player.do("@")
        player.rest(3)


def drop_empty_wands(player: Player) -> None:
    player.become_wizard(rank=1)
    for _ in range(8):
        player.conjure(Kind.WAND_OF_PARALYSIS)
        player.use("d", Kind.WAND_OF_PARALYSIS)
        player.do("g")
    player.show_pack()


def splash(player: Player) -> None:
    """Burn monsters, heal them, and burn them until they die."""
    player.become_wizard(rank=15)
    player.conjure(Kind.POTION_OF_HEALING, 8)
    player.conjure(Kind.POTION_OF_ACID, 60)
    for _ in range(6):
        player.summon("h")
        for throw in range(14):
            if player.monsters_within(1):
                player.use("t", Kind.POTION_OF_HEALING if throw == 4 else Kind.POTION_OF_ACID)


def throw_far(player: Player) -> None:
    def has_long_view(cell: Cell) -> bool:
        level = player.game.level
        row = range(cell + 1, min(cell + 17, len(level.flags)))
        return not any(level.flags[ahead] & (Has.STONE | Has.DOOR) for ahead in row)

    player.become_wizard()
    player.conjure(Kind.DART, 8)
    while not player.go_until(has_long_view):
        player.do(">")
    for _ in range(8):
        player.use("t", Kind.DART, "l")
        player.do("D", "o")


def empty_quiver(player: Player) -> None:
    """An archer shoots only from afar and in a straight line, so slow one and back away."""
    player.become_wizard()
    player.conjure(Kind.ROD_OF_SLOW_MONSTER, bonus=9)
    player.summon("x")
    while not (archer := player.game.level.monsters[-1]).shoots:
        player.fight()
        player.summon("x")
    while not archer.slowed and player.monsters_within(4):
        player.use("z", Kind.ROD_OF_SLOW_MONSTER)

    def is_in_line(cell: Cell) -> bool:
        return any(cell == archer.cell + 3 * step for step in STEP)

    for _ in range(120):
        if player.go_until(is_in_line, 1):
            player.rest(1)


def lure_into_bear_traps(player: Player) -> None:
    """Monsters avoid a trap once it shows, so each is good for one."""
    player.become_wizard(rank=18)
    for _ in range(20):
        for trap in player.game.level.traps:
            if trap.kind is TrapKind.BEAR and player.go_to(trap.cell - 1, 80):
                for _ in range(3):
                    player.summon(WEAK)
                    for around in (COLUMNS, 1, -COLUMNS, -1):
                        player.go_to(trap.cell + around, 3)
        player.do(">")


def collect(kinds: Sequence[Kind], count: int, player: Player) -> None:
    """Go down until so many of these kinds have been picked up and listed."""
    player.become_wizard()
    player.do("m")
    while count > 0:
        for lying in player.game.level.items[:]:
            if lying.item.kind in kinds and player.go_to(lying.cell, 80):
                player.show_pack()
                count -= 1
        player.do(">")


def collect_oil(player: Player) -> None:
    collect([Kind.OIL_FLASK], 5, player)


def collect_ammunition(player: Player) -> None:
    collect([Kind.ARROW, Kind.CROSSBOW_BOLT, Kind.SLING_BULLET, Kind.DART], 14, player)


def collect_common_potions(player: Player) -> None:
    """These two stand in for half of the rare ones."""
    collect([Kind.POTION_OF_HEALING, Kind.POTION_OF_RESTORE_STRENGTH], 12, player)


def crowd_a_room(player: Player) -> None:
    """With its seed, a member of a pack gives up looking for a free cell: 1 chance in 500."""
    player.do("s")


SEEDS = {"crowd_a_room-1": 2831}  # found by trying seeds in turn

# Each script is played once from each of its starting levels.
SCRIPTS: dict[Script, tuple[int, ...]] = {
    land: (1,),
    restore_full_strength: (1,),
    outlast_confusing_touch: (1,),
    fight_deluded: (1,),
    wipe_out_dragons: (24,),
    fight_with_staff: (1,),
    fumble: (1,),
    strike_the_scared: (1,),
    outlast_polymorph: (1,),
    tempt_thieves_with_curses: (1,),
    shake_off_polymorph: (1,),
    drop_empty_wands: (1,),
    splash: (1,),
    throw_far: (1, 1),
    empty_quiver: (1, 1, 1),
    lure_into_bear_traps: (2, 2),
    collect_oil: (1, 1),
    collect_ammunition: (1, 1),
    collect_common_potions: (1, 1),
    crowd_a_room: (2,),
}
