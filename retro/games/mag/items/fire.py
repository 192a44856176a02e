"""Lighting oil, and lighting and putting out wall torches."""

from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.carrying import lighten, stow
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.outcome import Outcome, Turn
from retro.games.mag.items.pack import Slot
from retro.games.mag.timers import Event
from retro.games.mag.world.geometry import AROUND
from retro.games.mag.world.level import Room
from retro.games.mag.world.lighting import put_out_torch, reveal_hero_room
from retro.games.mag.world.terrain import Tile


def light_oil(game: Game, slot: Slot) -> Outcome | None:
    oil = game.pack[slot]
    if Mark.BURNING in oil.marks:
        game.refuse("It is alight already.")
        return None
    if oil.quantity > 1 and game.pack.full:
        game.say("Your pack has no room to keep a lit flask apart.")
        return None
    game.schedule(Event.OIL_EXPLODES, game.pick(figures.TURNS[Kind.OIL_FLASK]))
    if oil.quantity <= 1:
        oil.marks |= Mark.BURNING
        return Outcome.SHOW
    lighten(game, oil, 1)
    oil.quantity -= 1
    stow(game, Item(Kind.OIL_FLASK, marks=oil.marks | Mark.BURNING), announce=True)
    return None


def light_torch(game: Game, slot: Slot) -> None:
    room = _room_with_torch_in_reach(game)
    if game.pack[slot].kind is not Kind.TINDERBOX:
        game.refuse("That will never make a spark!")
    elif not room:
        game.refuse("No torch hangs within reach.")
    elif room.magic_light:
        game.say("The torch will not take the flame.")
    else:
        room.lit = True
        reveal_hero_room(game)
        game.say("The torch flares up.")


def snuff_torch(game: Game) -> Turn:
    room = _room_with_torch_in_reach(game)
    if not room:
        game.refuse("There is no torch in reach to put out.")
    elif room.lit and not room.magic_light:
        put_out_torch(game, room)
        game.say("You smother the torch.")
    else:
        game.refuse("That torch is cold.")
    return Turn.TAKEN


def _room_with_torch_in_reach(game: Game) -> Room | None:
    near = (game.level.tiles[game.hero.cell + offset] for offset in AROUND)
    return game.hero_room if any(tile in Tile.TORCHES for tile in near) else None
