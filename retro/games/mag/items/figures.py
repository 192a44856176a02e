"""The figures of the magic items and tools. The rules draw from them, and the comforts quote them.

A range is drawn from with `Game.pick`, and dice are a count and their sides.
"""

from retro.games.mag.items.kinds import Kind

# How long an effect on the hero lasts.
TURNS = {
    Kind.POTION_OF_BLINDNESS: range(400, 800),
    Kind.POTION_OF_CONFUSION: range(10, 20),
    Kind.POTION_OF_HASTE_SELF: range(10, 15),
    Kind.POTION_OF_HEROISM: range(40, 80),
    Kind.POTION_OF_INVISIBILITY: range(250, 500),
    Kind.POTION_OF_PARALYSIS: range(10, 15),
    Kind.POTION_OF_SELF_POLYMORPH: range(50, 100),
    Kind.POTION_OF_LEVITATION: range(50, 150),
    Kind.SCROLL_OF_CONFUSE_MONSTER: range(100, 200),
    Kind.SCROLL_OF_CONTINUAL_LIGHT: range(2, 4),  # of blindness
    Kind.SCROLL_OF_SLEEP: range(5, 15),
    Kind.STAFF_OF_FEAR: range(1, 4),  # of sleep
    Kind.WAND_OF_PARALYSIS: range(5, 10),
    Kind.RING_OF_TELEPORTATION: range(50, 75),  # until it first acts
    Kind.OIL_FLASK: range(5, 55),  # until it explodes
}
# One time in so many.
ODDS = {
    Kind.POTION_OF_RESTORE_STRENGTH: 3,  # it adds a point, if none was lost
    Kind.POTION_OF_DELUSION: 75,  # it ends, in each turn
    Kind.SCROLL_OF_CONTINUAL_LIGHT: 4,  # it confuses a monster; and it blinds
    Kind.RING_OF_FUMBLING: 10,
    Kind.RING_OF_SUSTENANCE: 3,  # a turn brings no hunger
    Kind.RING_OF_MAGIC_ABSORPTION: 3,
    Kind.RING_OF_RANDOMNESS: 20,
    Kind.COMPASS: 5,  # it teleports
    Kind.CHIME: 3,  # it outlasts a lock
}
BOLT_DICE = {
    Kind.STAFF_OF_STRIKING: (6, 4),
    Kind.STAFF_OF_FIRE: (9, 4),
    Kind.STAFF_OF_FROST: (8, 3),
    Kind.WAND_OF_LIGHTNING: (5, 6),
    Kind.WAND_OF_MAGIC_MISSILE: (3, 3),
}

# In cells.
BOLT_RANGE = range(10, 20)
LONG_THROW = range(9, 15)
SHORT_THROW = range(2, 5)
SCARE_RADIUS = 7

SEE_INVISIBLE_TURNS = 5000
QUENCHED_TURNS = 1900
HEROIC_RANKS = 3
HEROIC_HP = 30
HIGHEST_RANK_FOR_HEROISM = 15
RANK_HP = range(2, 11)
POISON_STRENGTH = range(1, 3)
SPLASH_DAMAGE = range(2, 5)
SCROLL_KEPT_ODDS = 15
RECHARGE_GAIN = range(2, 7)
ATTRACTED_ITEMS = range(3, 6)
LEAST_HP_TO_DRAIN = 5
STAFF_BLOW = range(2, 4)
STRIKING_BONUS = range(6, 10)
RESISTED_SHARE = 3  # a ring leaves one part in so many of fire or frost
SEARCH_INTERVAL = 3
WAKING_PERCENT = {"lit": 25, "dark": 5}  # for a sleeper in the hero's room, in each turn
STEALTH_PERCENT = 20
SAPPHIRE_BOLTS = 20
BLAST_PULSES = 10
PULSE_DAMAGE = range(2, 4)
RESISTED_PULSE = range(2)
