"""Scripts for the rules of MAG that the others meet too seldom, or never bring into view."""

from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import Category, Kind
from retro.games.mag.world.geometry import COLUMNS, Cell
from retro.games.mag.world.level import TrapKind
from retro.games.mag.world.terrain import Has

from .mag_items import STURDY
from .mag_player import Player, Script

WEAK = "j"  # the jackal has 2 to 8 hit points, so one more or less decides whether it lives
SUBSTITUTED_POTIONS = (Kind.POTION_OF_HEALING, Kind.POTION_OF_RESTORE_STRENGTH)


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
        player.rest(5)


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
    player.become_wizard(rank=15)
    player.conjure(Kind.STAFF_OF_FEAR, bonus=40)
    for _ in range(12):
        player.summon("X")  # too slow to get away
        player.use("z", Kind.STAFF_OF_FEAR)
        player.fight(1)
        player.use("z", Kind.STAFF_OF_FEAR)
        player.use("t", Kind.ARROW)
        player.fight(2)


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
    """Heal monsters and then burn them until they die."""
    player.become_wizard()
    for _ in range(8):
        player.conjure(Kind.POTION_OF_HEALING)
        player.conjure(Kind.POTION_OF_ACID, 6)
        player.summon(WEAK)
        player.use("t", Kind.POTION_OF_HEALING)
        while player.monsters_within(1) and player.letter_of(Kind.POTION_OF_ACID):
            player.use("t", Kind.POTION_OF_ACID)


def throw_far(player: Player) -> None:
    level = player.game.level

    def has_long_view(cell: Cell) -> bool:
        row = range(cell + 1, min(cell + 17, len(level.flags)))
        return not any(level.flags[ahead] & (Has.STONE | Has.DOOR) for ahead in row)

    player.become_wizard()
    player.conjure(Kind.DART, 8)
    player.go_until(has_long_view)
    player.do("ctrl+t")
    for _ in range(8):
        player.use("t", Kind.DART, "l")


def empty_quivers(player: Player) -> None:
    """Archers shoot only from afar, so they are kept there by fear."""
    player.become_wizard()
    player.conjure(Kind.SCROLL_OF_SCARE_MONSTER, 30)
    for _ in range(25):
        player.summon("k")
        if player.game.level.monsters[-1].shoots:
            player.use("r", Kind.SCROLL_OF_SCARE_MONSTER)
            player.rest(30)
        else:
            player.fight()


def lure_into_bear_trap(player: Player) -> None:
    game = player.game
    player.become_wizard()
    while not (traps := [trap.cell for trap in game.level.traps if trap.kind is TrapKind.BEAR]):
        player.do(">")
    for _ in range(25):
        player.go_to(traps[0] - 1, 60)
        player.summon(WEAK)
        player.go_to(traps[0] + COLUMNS, 3)
        player.go_to(traps[0] + 1, 3)
        player.rest(1)
        player.fight(3)


def collect_stacks(player: Player) -> None:
    """Pick up only what has a drawn number or was swapped for a rarer kind."""

    def is_telling(item: Item) -> bool:
        ammunition = item.category is Category.WEAPON and item.quantity > 1
        return ammunition or item.kind in (Kind.OIL_FLASK, *SUBSTITUTED_POTIONS)

    player.become_wizard()
    player.do("m")
    for _ in range(22):
        for lying in player.game.level.items[:]:
            if is_telling(lying.item):
                for _ in range(10):  # a teleport saves most of the walk
                    if player.game.hero.room != player.game.level.room_numbers[lying.cell]:
                        player.do("@")
                player.go_to(lying.cell, 25)
                player.show_pack()
        player.do(">")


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
    wipe_out_dragons: (1,),
    fight_with_staff: (1,),
    fumble: (1,),
    strike_the_scared: (1,),
    tempt_thieves_with_curses: (1,),
    shake_off_polymorph: (1,),
    drop_empty_wands: (1,),
    splash: (1,),
    throw_far: (1, 1),
    empty_quivers: (1, 1),
    lure_into_bear_trap: (2, 2),
    collect_stacks: (1, 1, 1, 1),
    crowd_a_room: (2,),
}
